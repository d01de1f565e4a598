"""The compiler's download, from a server on this computer, by a Python with no certificates."""

import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import certifi
import pytest
import trustme

from tintavern.deploy import compiler


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"a compiler")


@pytest.fixture
def authority(monkeypatch, tmp_path):
    """Serves the download, and gives the file of the authority that vouches for the server."""
    signer = trustme.CA()
    signer.cert_pem.write_to_path(tmp_path / "authority.pem")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    signer.issue_cert("127.0.0.1").configure_cert(context)
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "nothing"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(compiler.shutil, "which", lambda name: None)
    monkeypatch.setattr(compiler.platform, "system", lambda: "Darwin")
    monkeypatch.setattr(compiler.platform, "machine", lambda: "arm64")
    monkeypatch.setattr(compiler, "_cached", lambda: tmp_path / "cache" / "mpy-cross")
    monkeypatch.setattr(compiler, "check", lambda program: None)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        monkeypatch.setattr(compiler, "_DOWNLOADS", f"https://127.0.0.1:{server.server_port}/")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield str(tmp_path / "authority.pem")
        server.shutdown()


def test_certifis_authorities_are_trusted(authority, monkeypatch):
    monkeypatch.setattr(certifi, "where", lambda: authority)
    assert compiler.find().read_bytes() == b"a compiler"


def test_so_are_the_systems_own(authority, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    assert compiler.find().read_bytes() == b"a compiler"


def test_a_server_that_nobody_vouches_for_is_refused(authority, capsys):
    assert compiler.find() is None
    assert "CERTIFICATE_VERIFY_FAILED" in capsys.readouterr().out
