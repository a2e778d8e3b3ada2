from graphify.languages.manifests import manifest_problem


def test_a_broken_project_file_is_reported():
    assert "not a valid manifest: mismatched tag" in manifest_problem("a.csproj", "<a><b></a>")
    assert manifest_problem("pom.xml", "<project />") is None
    assert manifest_problem("mail.props", "host=localhost") is None
