"""The interactive docs at /docs."""

from playwright.sync_api import expect


def test_a_search_finds_operations_by_their_words_paths_and_parameters(page):
    page.goto("/docs")
    search, paths = page.get_by_label("Search the operations"), page.locator(".opblock-summary-path")
    # Swagger UI reads the whole spec before it draws anything, which is slow on a busy machine.
    search.wait_for(timeout=60_000)
    search.fill("WINS trick")
    expect(paths).to_have_text(["/v1/referee/trick"])
    search.fill("post /v1/referee")
    expect(paths).to_have_text(["/v1/referee/trick", "/v1/referee/legal-cards"])
    search.fill("include_revoked")
    expect(paths).to_have_text(["/v1/leagues/{league_id}/tokens"])
    search.fill("zebra")
    expect(paths).to_have_count(0)
    search.fill("")
    expect(paths.first).to_be_visible()
