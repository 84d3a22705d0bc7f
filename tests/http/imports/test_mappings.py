"""Giving a mapping, and seeing a file as a grid."""

import json

import pytest

from tests.http.imports.sheets import counts, games, send, workbook

SHEET = "Liga\nTag,Heim,Gast,H,G\n2026-10-24,Aces,Kings,505,120"
MAPPING = {"header_row": 2, "layout": "row_per_game", "columns": ["date", "side_1", "side_2", "score_1", "score_2"]}


def grid(league, data, kind="results", **query):
    return league.api.post(f"{league.path}/imports/grid", data, kind=kind, **query)


def test_an_unclear_sheet_is_imported_with_one_of_its_candidates(league):
    problem = send(league, "results", SHEET, expect=422)
    assert (problem.code, problem.header_row, games(league)) == ("columns_unclear", 2, [])
    assert problem.columns[1] == {"letter": "B", "title": "Heim", "samples": ["Aces"]}
    assert [one.mapping for one in problem.candidates] == [MAPPING]
    report = send(league, "results", SHEET, mapping=json.dumps(MAPPING))
    assert (counts(report), report.mapping) == ((1, 0, 0), MAPPING)
    assert games(league) == [("2026-10-24", {"Aces": 505, "Kings": 120})]


def test_an_answer_gives_the_mapping_that_was_detected(league):
    report = send(league, "players", "Town,Name\nReno,Ada", dry_run=True)
    assert report.mapping == {"header_row": 1, "layout": "list", "columns": [None, "player"]}


@pytest.mark.parametrize(
    "given", ["{", "[]", *(json.dumps(MAPPING | one) for one in ({"layout": "x"}, {"header_row": -1}, {"columns": []}))]
)
def test_a_bad_mapping_is_pointed_at(league, given):
    assert send(league, "results", SHEET, mapping=given, expect=422).errors[0].pointer == "/mapping"


def test_the_grid_shows_a_sheet_that_an_import_would_refuse(league):
    shown = grid(league, SHEET.encode())
    assert (shown.columns, shown.separator, shown.row_count, shown.mapping) == (list("ABCDE"), "comma", 3, None)
    assert shown.rows[0] == {"number": 1, "cells": ["Liga", "", "", "", ""]}
    assert {"name": "score_2", "label": "Side 2: score"} in shown.layouts[0].roles
    league.client("scorekeeper").post(f"{league.path}/imports/grid", b"Ada", kind="players", expect=403)


def test_the_grid_shows_the_tab_that_an_import_would_read(league):
    book = workbook(Notes=[["Bring chairs"]], Games=[["Home", "Away", "Score"], ["Aces", "Kings", "505-120"]])
    shown = grid(league, book)
    assert (shown.tabs, shown.tab) == (["Notes", "Games"], "Games")
    assert shown.mapping.columns == ["side_1", "side_2", "both_scores"]
    assert grid(league, book, sheet="notes").rows[0].cells == ["Bring chairs"]
