import pytest
from resolver import check

from graphify.extract.file import extract
from graphify.languages.registry import languages
from graphify.model.facts import CALLS


def test_only_the_code_in_tags_counts():
    check("""
        #- lib/sea.rb
        module Sea; def self.tide; end; def self.wind; end; end
        def anchor(depth); end
        #- report.erb
        <p onclick="anchor(1)">It's Sea.wind <%%= Sea.wind %> <%# Sea.wind %></p>
        <!-- ^ calls nothing; unresolved nothing -->
        <% if true # anchor(2) %><%= "#{Sea.tide} #" -%><% end %>
        <!-- ^ calls lib/sea.rb:Sea.tide; unresolved nothing -->
    """)


def calls(source):
    found = extract(source, languages()["erb"])
    return found.has_errors, [(e.line, e.name) for e in found.references if e.role == CALLS]


def test_statements_span_tags_and_keep_their_lines():
    lines = "<% case a %>", "<% when 1 %>x<%= b do |c| %>", "", "<%= d c,", "e %><% end %><% end %>"
    has_errors, found = calls("\r\n".join(lines).encode("utf-8-sig"))
    assert not has_errors and sorted(found) == [(1, "a"), (2, "b"), (4, "d"), (5, "e")]


@pytest.mark.parametrize("rest", [b"<% if", b"<%", b"%>", b"<%#", b"<%" * 20_000, b"<%= '"])
def test_a_broken_tag_leaves_what_is_before_it(rest):
    assert (1, "a") in calls(b"<%= a(1) %>\n" + rest)[1]
