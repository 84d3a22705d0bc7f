"""The scorepad's modules, served as one file. The browser tests run the result."""

import pytest

from spades_api.web.common.joining import joined


def test_each_module_comes_once_after_those_it_imports_and_text_is_left_alone(tmp_path):
    (tmp_path / "a.js").write_text('// Why.\n/**\n * What.\n */\nexport const url = "http://x/* y */";\n')
    (tmp_path / "b.js").write_text('import * as a from "./a.js";\nexport async function b() {}\n')
    (tmp_path / "c.js").write_text('import { b } from "./b.js";\nimport {\n  url as u,\n} from "./a.js";\nb(u);\n')
    assert " ".join(joined(tmp_path / "c.js").split()) == (
        '// a.js const $module0 = (() => { const url = "http://x/* y */"; return { url }; })(); '
        "// b.js const $module1 = (() => { const a = $module0; async function b() {} return { b }; })(); "
        "// c.js const $module2 = (() => { const { b } = $module1; const { url: u, } = $module0; "
        "b(u); return { }; })();"
    )


@pytest.mark.parametrize("line", ["export default 1;", "export let n = 0;", 'import "./a.js";', "export { a };"])
def test_a_form_that_joining_would_get_wrong_is_refused(tmp_path, line):
    (tmp_path / "a.js").write_text(f"{line}\n")
    with pytest.raises(ValueError, match="can't be joined"):
        joined(tmp_path / "a.js")


def test_the_script_is_compressed_for_those_who_ask_and_not_sent_twice(fetch):
    path = "/static/pad/main.joined.js"
    plain, packed = fetch(path, Accept_Encoding="identity"), fetch(path, Accept_Encoding="gzip")
    assert (plain.headers.get("Content-Encoding"), packed.headers["Content-Encoding"]) == (None, "gzip")
    assert plain.text == packed.text
    assert fetch(path, If_None_Match=packed.headers["ETag"]).status_code == 304
    assert path in fetch("/pad-files.json").json()["files"]
    assert fetch("/static/pad/worker.joined.js").status_code == 404
