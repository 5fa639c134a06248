"""A real `judge serve` for the rows to measure."""

import base64
import datetime
import http.client
import json
import subprocess
import urllib.parse
from pathlib import Path

from measure import BenchError, Workplace

PASSWORD = "correct-horse"


def write_contest(place: Workplace, folder: str, problems: list[str], teams: int,
                  ranking: str = "icpc") -> None:
    """It began four hours ago, and runs for five."""
    start = datetime.datetime.now(datetime.timezone.utc) - datetime.timedelta(hours=4)
    place.write(f"{folder}/contest.yaml", f"id: bench\nstart: {start.isoformat()}\nlength: 5h\n"
                                          f"problems: {json.dumps(problems)}\nlanguages: [c, cpp]"
                                          + ("\nranking: ioi" if ranking == "ioi" else ""))
    accounts = ["username,password,role", f"root,{PASSWORD},admin",
                *(f"team{number},{PASSWORD},team" for number in range(teams))]
    place.write(f"{folder}/accounts.csv", "\n".join(accounts))


class Server:
    def __init__(self, place: Workplace, folder: str) -> None:
        self.process = subprocess.Popen(
            [place.judge, "serve", "--json", "--listen", "127.0.0.1:0", "--data", "data",
             "--submission-rate", "100000"],
            cwd=place.folder / folder, env=place.environment, stdout=subprocess.PIPE)
        place.at_end.callback(self.stop)
        assert self.process.stdout
        greeting = json.loads(self.process.stdout.readline())
        if "error" in greeting:
            raise BenchError(greeting["error"])
        self.url: str = greeting["url"]
        self.database = Path(greeting["data"]) / "judge.db"

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def request(self, path: str, body: bytes | None = None,
                headers: dict[str, str] | None = None) -> tuple[str, http.client.HTTPMessage]:
        connection = http.client.HTTPConnection(urllib.parse.urlsplit(self.url).netloc)
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        text = response.read().decode()
        connection.close()
        if response.status >= 400:
            raise BenchError(f"{path}: {response.status} {text[-500:]}")
        return text, response.headers

    def submit(self, team: str, problem: str, file: Path) -> None:
        parts = [('"problem"', problem), (f'"code[]"; filename="{file.name}"', file.read_text())]
        body = "".join(f"--edge\r\nContent-Disposition: form-data; name={name}\r\n\r\n{value}\r\n"
                       for name, value in parts) + "--edge--\r\n"
        self.request("/api/contests/bench/submissions", body.encode(), {
            "Content-Type": "multipart/form-data; boundary=edge",
            "Authorization": "Basic " + base64.b64encode(f"{team}:{PASSWORD}".encode()).decode()})

    def cookie_of(self, username: str) -> str:
        _, headers = self.request("/login", f"username={username}&password={PASSWORD}".encode(),
                                  {"Content-Type": "application/x-www-form-urlencoded"})
        return str(headers["Set-Cookie"]).split(";")[0]

    def metric(self, name: str) -> int:
        return int(self.request("/metrics")[0].split(f"\njudge_{name} ")[1].split()[0])
