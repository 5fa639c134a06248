"""Registering, signing in, and the limits on both."""

import base64
import sqlite3
import urllib.parse
from contextlib import closing

from harness import PASSWORD, RIGHT, Client, OnlineTest, Server, multipart


class Accounts(OnlineTest):
    def test_the_admin_link_works_once_and_comes_back_on_request(self):
        server = self.serve()
        path = urllib.parse.urlsplit(server.greeting["admin_link"]).path
        self.assert_reply(Client(server).post(path, username="root", password="short"), 400)
        self.assert_reply(server.create_admin().get("/admin"), 200)
        self.assert_reply(Client(server).post(path, username="two", password=PASSWORD), 404)
        server.stop()
        self.assertIsNone(server.start().greeting["admin_link"])
        server.stop()
        self.assertIn("/setup/", self.serve("--new-admin").greeting["admin_link"])

    def test_usernames_are_one_whatever_their_case_or_composition(self):
        server = self.serve()
        server.register("Ada한")
        twin = "ada\u1112\u1161\u11ab"
        self.assert_reply(Client(server).post("/register", username=twin, password=PASSWORD), 409)
        self.assertEqual(Client(server, twin).sign_in().read("account")["username"], "Ada한")

    def test_the_database_holds_no_password_and_no_session(self):
        server = self.serve()
        session, = server.register("ada").cookies.values()
        with closing(sqlite3.connect(server.data / "judge.db")) as database:
            dump = "\n".join(database.iterdump())
            self.assertEqual(database.execute("PRAGMA journal_mode").fetchone(), ("wal",))
        self.assertIn("$argon2id$", dump)
        self.assertNotIn(PASSWORD, dump)
        self.assertNotIn(session, dump)
        self.assertEqual(server.data.stat().st_mode & 0o077, 0)

    def test_cookies_and_policy(self):
        server = self.serve()
        server.register("ada")
        body, headers = multipart({"username": "ada", "password": PASSWORD})
        plain = Client(server).request("POST", "/login", body, headers)
        self.assertRegex(plain.headers["Set-Cookie"], "; HttpOnly; SameSite=Lax$")
        behind_tls = {**headers, "X-Forwarded-Proto": "https"}
        secure = Client(server).request("POST", "/login", body, behind_tls)
        self.assertRegex(secure.headers["Set-Cookie"], "; Secure$")
        policy = Client(server).get("/").headers["Content-Security-Policy"]
        self.assertIn("default-src 'none'", policy)
        self.assertNotIn("unsafe", policy)

    def test_a_proxy_is_trusted_on_a_socket_for_both_kinds_of_address(self):
        server = Server(self.place)
        # As with [::], an IPv4 client then comes with a mapped address; but only from loopback.
        server.command = (*server.command, "--listen", f"[::ffff:127.0.0.1]:{server.port}")
        server.start().register("ada")
        body, headers = multipart({"username": "ada", "password": PASSWORD})
        reply = Client(server).request("POST", "/login", body,
                                       {**headers, "X-Forwarded-Proto": "https"})
        self.assertRegex(reply.headers["Set-Cookie"], "; Secure$")

    def test_signing_in_leads_nowhere_but_here(self):
        ada = self.serve().register("ada")
        for wish, place in [("/scoreboard", "/scoreboard"), ("//elsewhere.invalid", "/"),
                            ("/\\elsewhere.invalid", "/"), ("http://elsewhere.invalid", "/")]:
            reply = ada.post("/login", username="ada", password=PASSWORD, next=wish)
            self.assertEqual(reply.headers["Location"], place)

    def test_a_new_password_ends_other_sessions_and_remembered_credentials(self):
        server = self.serve()
        here, there = server.register("ada"), Client(server, "ada").sign_in()
        self.assert_reply(there.call("account"), 200)
        self.assert_reply(here.post("/account", old_password=PASSWORD, password="another one"), 303)
        self.assert_reply(here.get("/account"), 200)
        self.assert_reply(there.get("/account"), 303)
        self.assert_reply(there.post("/problems/sum", source=RIGHT), 401, "scanf", "/login?next=")
        self.assert_reply(there.call("account"), 401)
        self.assert_reply(Client(server, "ada", "another one").call("account"), 200)

    def test_signing_out_ends_the_session_on_the_server(self):
        ada = self.serve().register("ada")
        stolen = dict(ada.cookies)
        ada.post("/logout")
        ada.cookies = stolen
        self.assert_reply(ada.get("/account"), 303)

    def test_guessing_is_limited_without_locking_the_owner_out(self):
        server = self.serve()
        server.register("ada")
        guesser = Client(server, "ada", "a wrong guess")
        guesser.headers["X-Forwarded-For"] = "192.0.2.7"
        self.assertEqual([guesser.call("account").status for _ in range(11)], [401] * 10 + [429])
        self.assert_reply(guesser.post("/login", username="ada", password=PASSWORD), 429, "Wait")
        self.assert_reply(Client(server, "ada").call("account"), 200)

    def test_submissions_are_limited_for_each_account(self):
        server = self.serve("--submission-rate", "2")
        ada, bob = server.register("ada"), server.register("bob")
        self.assertEqual([ada.try_submit(RIGHT).status for _ in range(3)], [201, 201, 429])
        # The form comes back with the source in it.
        self.assert_reply(ada.post("/problems/sum", language="c", source=RIGHT), 429, "scanf")
        self.assert_reply(bob.try_submit(RIGHT), 201)

    def test_basic_credentials_come_in_utf8_or_latin1(self):
        server = self.serve()
        Client(server, "zoë", "pässwörd").sign_in("/register")
        for encoding in ["utf-8", "latin-1"]:
            pair = base64.b64encode("zoë:pässwörd".encode(encoding)).decode()
            reply = Client(server).request("GET", f"/api/contests/{server.contest}/account",
                                           headers={"Authorization": "Basic " + pair})
            self.assertEqual(reply.json()["username"], "zoë")

    def test_the_accounts_file_is_followed_at_each_start(self):
        self.place.write_contest(-1)
        server = self.serve()
        owls, foxes = self.signed_in(server, "owls", "foxes")
        foxes.judged(RIGHT)
        server.stop()
        sheet = f"아이디\t비밀번호\t팀명\r\nOWLS\t{PASSWORD}\t부엉이\r\n"
        self.place.write("accounts.csv", sheet.encode("cp949"))
        server.start()
        self.assert_reply(owls.get("/account"), 200, "부엉이")
        self.assert_reply(foxes.get("/account"), 303)
        self.assert_reply(foxes.call("account"), 401)
        self.assertEqual(len(owls.read("scoreboard")["rows"]), 1)
        self.assertEqual(len(owls.read("submissions")), 1)
