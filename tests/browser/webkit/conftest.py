"""Safari's engine, as Debian's `webkit2gtk-driver` has it, on a display of its own."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from harness.server import Server
from tests.support.client import Client


@pytest.fixture
def server(tmp_path):
    """A test's own, so that it can be stopped."""
    with Server(f"sqlite:///{tmp_path}/spades.db") as running:
        yield running


@pytest.fixture
def api(server):
    return Client.of_server(server)


@pytest.fixture(scope="session")
def display():
    if not shutil.which("Xvfb"):
        pytest.skip("There is no Xvfb on the PATH")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    program, driver = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None), shutil.which("WebKitWebDriver")
    if not (program and driver):
        pytest.skip("WebKit is not installed: there is no WebKitWebDriver on the PATH")
    options = WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    service = WebKitGTKService(driver, env=environment | {"DISPLAY": display, "HOME": str(tmp_path)})
    with WebKitGTK(options=options, service=service) as browser:
        browser.set_window_size(900, 1000)
        yield browser
