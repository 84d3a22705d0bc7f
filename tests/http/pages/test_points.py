"""A season's points, and narrowed standings, on the league's page."""


def test_the_page_follows_the_points_and_keeps_names_as_text(public, fetch):
    season = public.add("seasons", name="Spring")
    assert "Season points" not in fetch(public.path).text
    public.api.patch(f"/seasons/{season.id}", {"attendance_points": 2})
    assert "No players have points yet" in fetch(public.path).text
    event = public.tournament(["<b>A", "B"], "round_robin", name='"><i>')
    event.play_by_seed()
    address = f"{public.path}?points_by=teams&points_page=9"
    page = fetch(address).text
    assert (page.count(": place "), "<b>A" in page, '"><i>' in page) == (2, False, False)
    event.change("B", status="disqualified")
    assert ": disqualified" in fetch(address).text


def test_the_page_narrows_its_table_and_its_download(public, fetch):
    public.result({"Ada": 500, "Ben": 0}, mode="solo", played_at="2026-03-01T12:00:00Z")
    assert "No players have played" not in fetch(f"{public.path}?min_games=1&from=&to=").text
    page = fetch(f"{public.path}?min_games=1&from=2026-03-02").text
    assert "No players have played 1 game." in page
    assert "by=players&amp;from=2026-03-02&amp;min_games=1" in page
