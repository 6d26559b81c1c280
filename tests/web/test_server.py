import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from generator.web.server import listen
from tests import pdfs
from tests.kits import DILEMMA


def post(address, route, body):
    connection = HTTPConnection(urlsplit(address).netloc)
    try:
        headers = {"Content-Type": "application/json"}
        connection.request("POST", f"/api/{route}", json.dumps(body), headers)
        return connection.getresponse().read()
    finally:
        connection.close()


def test_twenty_requests_at_once_each_get_their_own_result(address):
    def request(number):
        deck = {"dilemmas": [DILEMMA | {"title": f"Guest {number}"}], "votes": {"pairs": 0}}
        route = "card" if number % 2 else "download/cards.pdf"
        return post(address, route, {"deck": deck, "number": 1})

    with ThreadPoolExecutor(20) as pool:
        together = list(pool.map(request, range(20)))
    assert together == [request(number) for number in range(20)]
    assert len(set(together)) == 20
    assert "Guest 18" in pdfs.text(together[18])


def test_it_listens_on_loopback_alone():
    server, address = listen(0)
    try:
        host, port = server.socket.getsockname()
    finally:
        server.task_dispatcher.shutdown()
        server.close()
    assert (host, address) == ("127.0.0.1", f"http://127.0.0.1:{port}/")


def test_a_taken_port_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--no-browser", "--port", port)
    assert result.exit_code == 1
    assert f"Port {port} is in use" in result.stderr
    assert "--port" in result.stderr


def test_a_missing_file_is_explained(run):
    result = run("serve", "absent.yaml", "--no-browser", "--port", 0)
    assert result.exit_code == 1
    assert "absent.yaml: There is no such file." in result.stderr


def test_other_commands_do_not_import_the_server():
    script = "import sys, generator.cli, generator.building.kits; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"flask", "waitress"} & set(modules)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.invalid:8357"},
        {"Host": "localhost.elsewhere.invalid"},
        {"Host": "localhost:80@elsewhere.invalid"},
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_strangers_are_refused(client, headers):
    assert client.get("/api/start", headers=headers).status_code == 403
    assert client.post("/api/random", json={}, headers=headers).status_code == 403


@pytest.mark.parametrize("host", ["localhost:8357", "127.0.0.1:8357"])
def test_its_own_page_is_answered(client, host):
    response = client.get("/theme.css", headers={"Host": host, "Origin": f"http://{host}"})
    assert "--cooperate: #" in response.text
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
