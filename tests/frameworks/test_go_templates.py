import pytest
from resolver import check

from graphify.extract.parsing import parse_source
from graphify.languages.registry import detect, languages


def test_who_parses_executes_and_includes_a_template():
    check("""
        #- main.go
        package main
        import "html/template"
        var all = template.Must(template.ParseGlob("views/*.html"))
        // ^ references views/base.html, views/home.html
        func home(w any) {
            page, _ := template.ParseFiles("./views/home.html")
            // ^ references views/home.html
            page.Execute(w, nil)
            // ^ references views/home.html
            all.ExecuteTemplate(w, "frame", nil)
            // ^ references views/base.html
            all.ExecuteTemplate(w, "plain.html", nil)
            // ^ references templates/plain.html
            render("home")
            // ^ references nothing; may reference views/home.html, old/home.html
        }
        func render(name string) {}
        #- views/base.html
        {{ define "frame" }}<main></main>{{ end }}
        #- views/home.html
        {{ template "frame" . }}
        <!-- ^ references views/base.html -->
        {{/* {{ template "old/home.html" }} */}}
        <!-- ^ references nothing -->
        #- templates/plain.html
        <p>Closed</p>
        #- old/home.html
        {{ .Title }}
    """)


def test_the_dot_has_the_type_that_is_passed():
    check("""
        #- main.go
        package main
        import "github.com/gin-gonic/gin"
        type Boat struct { Name string }
        func (b Boat) Flag(size int) string { return "" }
        type Page struct { Boats []Boat; Best *Boat; Name string }
        func (p Page) Title() string { return "" }
        func show(c *gin.Context) { c.HTML(200, "page.tmpl", Page{}) }
        #- page.tmpl
        <h1>{{ .Title }} Title()</h1>
        <!-- ^ calls main.go:Page.Title; unresolved nothing -->
        {{ range $i, $boat := .Boats }}
        <!-- ^ reads main.go:Page.Boats -->
          {{- .Name }} {{ $boat.Flag 2 -}}
          <!-- ^ reads main.go:Boat.Name; calls main.go:Boat.Flag -->
          {{ printf "%s }}"
               $.Name }}
          <!-- ^ reads main.go:Page.Name -->
        {{ else }}{{ .Name }}{{ end }}
        <!-- ^ reads main.go:Page.Name -->
        {{ with .Best }}{{ 2 | .Flag }}{{ end }}
        <!-- ^ calls main.go:Boat.Flag -->
        {{ (index .Boats 0).Name }}
        <!-- ^ reads main.go:Page.Boats, main.go:Boat.Name -->
        #- other.tmpl
        {{ .Title }} {{ .Best }}
        <!-- ^ calls nothing; reads nothing; unresolved Title; loses Best -->
    """)


def test_a_map_literal_and_an_inclusion_pass_types_on():
    check("""
        #- main.go
        package main
        import ("html/template"; "path/filepath")
        type Crew struct{}
        func (c Crew) Name() string { return "" }
        type Boat struct{}
        func (b Boat) Name() string { return "" }
        func show(w any, root string) {
            page, _ := template.ParseFiles(filepath.Join(root, "views", "page.html"))
            // ^ references views/page.html
            page.Execute(w, map[string]any{"crew": Crew{}, "Boat": &Boat{}})
        }
        #- views/page.html
        {{ .crew.Name }}
        <!-- ^ calls main.go:Crew.Name -->
        {{ template "hull" .Boat }} {{ template "any" .Boat }} {{ template "any" .crew }}
        #- views/parts.html
        {{ define "hull" }}{{ .Name }}{{ end }}
        <!-- ^ calls main.go:Boat.Name -->
        {{ define "any" }}{{ .Name }}{{ end }}
        <!-- ^ calls nothing; unresolved Name -->
    """)


def test_a_function_is_the_one_that_is_registered():
    check("""
        #- main.go
        package main
        import "text/template"
        func money() {}
        func formatMoney(cents int) string { return "" }
        func functions() template.FuncMap {
            return template.FuncMap{"money": formatMoney, "now": func() int { return 0 }}
        }
        #- bill.gotmpl
        {{ .Total | money }}
        <!-- ^ calls main.go:formatMoney -->
        {{ if gt (now) 1 }}{{ end }}
        <!-- ^ calls nothing; may reference main.go:functions -->
    """)


@pytest.mark.parametrize(
    "text",
    [
        b"{{ end }}{{ else }}{{ if }}{{ range }}{{ template }}{{ | }}{{ ) ( }}{{}}",
        b"{{ if .A }}\n{{ else if .B }}\n{{ else with $x := .C.type }}\n{{ $x = 1 }}",
        b"{{ f `a\nb`\n (g\n .A\n ) \n| h\n}}\n{{\n.B\n}}",
        b"{{ " + b"(" * 5000 + b" }}" + b"{{ " * 5000,
    ],
)
def test_any_text_becomes_go_with_the_same_lines(text):
    edited, _, root = parse_source(text + b"\n", languages()["gotemplate"], "")
    assert not root.has_error
    assert edited.source.count(b"\n") == text.count(b"\n") + 1


@pytest.mark.parametrize(
    ("text", "is_go"),
    [(b"{{ .Title }}", True), (b"{{ t .x }}", True), (b"{{ user.name }}", False), (b"<p>", False)],
)
def test_html_is_a_go_template_only_by_its_actions(text, is_go):
    assert (detect(".html", text, {}) is languages()["gotemplate"]) == is_go
