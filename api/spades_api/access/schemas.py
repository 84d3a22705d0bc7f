from marshmallow import Schema

from spades_api.actor import Role
from spades_api.rest.fields import Choice, Id, PageQuery, Switch, Text, Time


class NewTokenSchema(Schema):
    name = Text("Whose it is, or what it is for.", required=True)
    role = Choice((Role.ORGANIZER, Role.SCOREKEEPER, Role.VIEWER, Role.DOOR, Role.CALENDAR), required=True)
    expires_at = Time(
        "When it stops working. Unless given, it is when the token that issues it does, which may be never."
    )


class NewLinkSchema(Schema):
    name = Text("Whose it is, or what it is for.")


class TokenQuery(PageQuery):
    include_revoked = Switch()
    issued_by = Id("Only those that the token with this id issued itself.", strict=False)


class RevocationQuery(Schema):
    with_issued = Switch("Also revoke all that it issued, directly or through others, except your own token.")
