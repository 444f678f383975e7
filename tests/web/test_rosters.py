def test_the_server_never_reads_or_writes_a_file_that_a_request_names(serve, tmp_path):
    table, file = serve("pte", "add A --hp 9"), tmp_path / "r.csv"
    file.write_text("name,hp\nB,9")
    headers = {"Authorization": f"Bearer {table.gm}"}
    for words in (
        ["import", str(file)],
        ["export", str(file), "--force"],
        ["backup", str(file), "--force"],
    ):
        assert table.post(words).status_code == 403
        assert table.http.post("/upload", json={"command": words}, headers=headers).is_client_error
    assert (file.read_text(), table("log").entries[-1].number) == ("name,hp\nB,9", 1)
    assert table.get("/download?format=csv", table.player).status_code == 403
