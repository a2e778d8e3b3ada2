from resolver import check


def test_django_renders_templates():
    check("""
        #- yard/views.py
        from django.shortcuts import render
        from django.template import loader
        from django.template.response import TemplateResponse
        from django.views.generic import TemplateView
        def show(request, wide):
            render(request, "yard/a.html")
          # ^ references yard/templates/yard/a.html
            TemplateResponse(request, template="yard/a.html" if wide else "b.html")
          # ^ references yard/templates/yard/a.html, templates/b.html
            loader.get_template("b.html")
          # ^ references templates/b.html
            TemplateView.as_view(template_name="b.html")
          # ^ references templates/b.html
            render(request, "a.html")
          # ^ references nothing
            page("x", "b.html")
          # ^ calls yard/views.py:page; references templates/b.html
            page("b.html", "x"), log("b.html")
          # ^ calls yard/views.py:page, yard/views.py:log
        def page(title: str, name: str, **context) -> str:
            return text(name, context).strip()
        def text(name, context):
            made = loader.render_to_string(name, context)
            print(made)
        def log(name): ...
        class About(TemplateView):
            template_name = "b.html"
          # ^ references templates/b.html
        class Other:
            template_name = "b.html"
          # ^ references nothing
        #- yard/templates/yard/a.html
        {{ a }}
        #- templates/b.html
        {{ b }}
    """)


def test_a_variable_has_the_type_of_what_is_passed():
    check("""
        #- yard/models.py
        from django.db import models
        class Port(models.Model):
            def hail(self): ...
        class Boat(models.Model):
            home = models.ForeignKey(Port, models.CASCADE)
            def hail(self): ...
            @property
            def size(self): ...
        #- yard/views.py
        from django.shortcuts import render
        from django.views import generic
        from yard.models import Boat, Port
        def show(request, other):
            context = {"boats": Boat.objects.all(), "other": other}
            return render(request, "fleet.html", context)
        class Ports(generic.ListView):
            model = Port
        class Detail(generic.DetailView):
            model = Boat
            template_name = "boat.html"
        #- templates/fleet.html
        {% for boat in boats %}
          {{ boat.home.hail }} {{ boat.size }}
          <!-- ^ calls yard/models.py:Port.hail, yard/models.py:Boat.size; unresolved nothing -->
          {% with boat.home as port %}{{ port.boat_set.first.hail }}{% endwith %}
          <!-- ^ calls yard/models.py:Boat.hail; reads yard/models.py:Boat.home -->
          {% include "row.html" with port=boat.home %}
        {% endfor %}
        {{ boat.hail }} {{ other.hail }}
        <!-- ^ calls nothing; unresolved hail -->
        {{ other.home }}
        <!-- ^ reads nothing; loses home -->
        #- templates/row.html
        {{ boat.hail }} {{ port.hail }}
        <!-- ^ calls yard/models.py:Boat.hail, yard/models.py:Port.hail -->
        #- templates/boat.html
        {{ object.hail }}
        <!-- ^ calls yard/models.py:Boat.hail -->
        #- yard/templates/yard/port_list.html
        {% for port in port_list %}{{ port.hail }}{% endfor %}
        <!-- ^ calls yard/models.py:Port.hail -->
    """)


def test_a_library_of_tags_must_be_loaded():
    check("""
        #- settings.py
        TEMPLATES = [{"OPTIONS": {"builtins": ["templatetags.always"]}}]
        #- templatetags/always.py
        from django import template
        register = template.Library()
        @register.simple_tag
        def today(): ...
        #- templatetags/land.py
        from django import template
        register = template.Library()
        @register.filter
        def speed(value): ...
        #- templatetags/sea.py
        from django import template
        register = template.Library()
        class Flag:
            def wave(self): ...
        @register.filter(name="speed")
        def knots(value): ...
        def deep(value): ...
        register.filter("depth", deep)
        @register.inclusion_tag("flag.html")
        # ^ references templates/flag.html
        def flag():
            return {"flag": Flag()}
        #- templates/flag.html
        {{ flag.wave }} {{ a|speed }}
        <!-- ^ calls templatetags/sea.py:Flag.wave -->
        #- templates/page.html
        {% load static sea %}
        {% if a|speed:"b"|depth %}{% endif %}
        <!-- ^ calls templatetags/sea.py:knots, templatetags/sea.py:deep -->
        {% flag %} {% today as day %}
        <!-- ^ calls templatetags/sea.py:flag, templatetags/always.py:today -->
        {{ speed }} {{ a|knots }} {{ "a|depth" }}
        <!-- ^ calls nothing; unresolved nothing -->
    """)


def test_flask_and_jinja_register_names():
    check("""
        #- app.py
        from flask import Blueprint, Flask
        from flask.views import MethodView
        app, pages = Flask(__name__), Blueprint("pages", __name__)
        @pages.app_template_filter()
        def knots(value): ...
        @app.template_test("afloat")
        def is_afloat(value): ...
        def tide(): ...
        def moon(): ...
        def depth(value): ...
        def decoy(value): ...
        app.add_template_global(tide)
        app.jinja_env.globals.update(phase=moon)
        app.jinja_env.filters["depth"] = depth
        app.config["decoy"] = decoy
        @app.context_processor
        def helpers():
          # ^ entry lifecycle method
            def wind(): ...
            return dict(breeze=wind)
        @pages.post("/")
        def index(): ...
          # ^ entry handler
        @app.teardown_appcontext
        def close(error): ...
          # ^ entry lifecycle method
        @app.cli.command("sweep")
        def sweep(): ...
          # ^ entry command
        class Boats(MethodView):
            def get(self): ...
              # ^ entry handler
        #- templates/page.html
        {% if a is not afloat %}{{ a | knots(2) | depth | decoy }}{% endif %}
        <!-- ^ calls app.py:is_afloat, app.py:knots, app.py:depth -->
        {{ tide() ~ phase() ~ breeze() }}
        <!-- ^ calls app.py:tide, app.py:moon, app.py:wind -->
    """)


def test_jinja_and_starlette_have_their_own_folders():
    check("""
        #- app.py
        from fastapi.templating import Jinja2Templates
        from jinja2 import Environment
        class Boat:
            def hail(self): ...
        pages, mails = Jinja2Templates("views"), Environment()
        def show(request, boat: Boat):
            pages.TemplateResponse(request=request, name="boat.html", context={"boat": boat})
          # ^ references views/boat.html
            template = mails.get_template("note.j2")
          # ^ references templates/mail/note.j2
            template.render(boats=[boat])
        #- views/boat.html
        {% set own = boat %}{{ own.hail() }}
        <!-- ^ calls app.py:Boat.hail -->
        #- templates/mail/note.j2
        {{ (boats | first).hail() }}
        <!-- ^ calls app.py:Boat.hail -->
    """)


def test_constants_that_lead_back_to_themselves_name_nothing():
    check("""
        #- a.py
        import b
        NAMES = b.NAMES if b.ON else b.MORE
        #- b.py
        import a
        from django.shortcuts import render
        NAMES = a.NAMES if a else a.NAMES[0]
        def show(request):
            render(request, a.NAMES)
          # ^ references nothing
    """)
