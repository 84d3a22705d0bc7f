from marshmallow import Schema

from spades_api.actor import Role
from spades_api.rest.fields import Choice, PageQuery, Switch, Text


class NewTokenSchema(Schema):
    name = Text("Whose it is, or what it is for.", required=True)
    role = Choice((Role.ORGANIZER, Role.SCOREKEEPER, Role.VIEWER), required=True)


class NewLinkSchema(Schema):
    name = Text("Whose it is, or what it is for.")


class TokenQuery(PageQuery):
    include_revoked = Switch()
