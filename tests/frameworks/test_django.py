from resolver import check


def test_a_signal_reaches_the_receivers_of_its_sender():
    check("""
        #- models.py
        from django.db import models
        from django.dispatch import Signal
        sailed = Signal()
        class Boat(models.Model):
            def hail(self): ...
        class Crane(models.Model):
            def delete(self):
                super().delete()
              # ^ calls receivers.py:gone
        #- receivers.py
        from django.db.models.signals import post_delete, post_save, pre_save
        from django.dispatch import receiver
        from models import Boat, Crane, sailed
        @receiver([post_save, pre_save], sender=Boat)
        def saved(sender, instance, **named):
          # ^ entry listener
            instance.hail()
          # ^ calls models.py:Boat.hail
        def gone(sender, **named): ...
          # ^ entry listener
        post_delete.connect(gone, sender="yard.Crane")
        @receiver(sailed, sender=Crane)
        def of_crane(sender): ...
        @receiver(sailed)
        def of_any(sender): ...
        #- views.py
        from models import Boat, Crane, sailed
        def run(boat: Boat, crane: Crane, unknown):
            boat.save()
          # ^ calls receivers.py:saved
            Boat.objects.create()
          # ^ calls receivers.py:saved
            crane.save(), boat.delete()
          # ^ calls nothing
            sailed.send(sender=Boat)
          # ^ calls receivers.py:of_any; may call nothing
            sailed.send(Crane)
          # ^ calls receivers.py:of_any, receivers.py:of_crane
            sailed.send(unknown)
          # ^ calls receivers.py:of_any; may call receivers.py:of_crane
    """)


def test_a_command_is_named_after_its_file():
    check("""
        #- yard/management/commands/sweep.py
        from django.core.management.base import BaseCommand
        class Command(BaseCommand):
            def add_arguments(self, parser): ...
              # ^ entry lifecycle method
            def handle(self, **options): ...
              # ^ entry command
            def helper(self): ...
              # ^ entry nothing
        #- yard/paint.py
        from django.core.management.base import BaseCommand
        class Command(BaseCommand):
            def handle(self, **options): ...
        #- yard/jobs.py
        from django.core import management
        def nightly():
            management.call_command("sweep")
          # ^ calls yard/management/commands/sweep.py:Command.handle
            management.call_command("paint")
          # ^ calls nothing
    """)


def test_forms_admins_and_views_serve_a_model():
    check("""
        #- m.py
        from django.db import models
        class Boat(models.Model):
            name = models.CharField()
            size = models.IntegerField()
            def hail(self): ...
        #- app.py
        from django import forms
        from django.contrib import admin
        from django.views import generic
        from m import Boat
        class BoatForm(forms.ModelForm):
            class Meta:
                model = Boat
                fields = ["name"]
              # ^ reads m.py:Boat.name
            def clean_name(self):
              # ^ entry lifecycle method
                self.instance.hail()
              # ^ calls m.py:Boat.hail
        class BoatAdmin(admin.ModelAdmin):
            list_display = ("size", "hail", "flag")
          # ^ reads m.py:Boat.size; calls m.py:Boat.hail; references app.py:BoatAdmin.flag
            fieldsets = [("size", {"fields": ["name"]})]
          # ^ reads m.py:Boat.name
            def flag(self, obj):
              # ^ entry lifecycle method
                obj.hail()
              # ^ calls m.py:Boat.hail
        admin.site.register(Boat, BoatAdmin)
        class Edit(generic.UpdateView):
            form_class = BoatForm
            def post(self, request):
              # ^ entry handler
                self.get_object().hail()
              # ^ calls m.py:Boat.hail
            def form_valid(self, form):
              # ^ entry lifecycle method
                form.save().hail()
              # ^ calls m.py:Boat.hail
        BoatForm().is_valid()
        # ^ calls app.py:BoatForm, app.py:BoatForm.clean_name
        class Other:
            list_display = ("size",)
          # ^ reads nothing
            def clean_name(self): ...
              # ^ entry nothing
    """)


def test_settings_migrations_and_tests_have_entry_points():
    check("""
        #- settings.py
        MIDDLEWARE = [
            "django.middleware.common.CommonMiddleware",
            "timing.Timing",
          # ^ references timing.py:Timing
        ]
        TEMPLATES = [{"OPTIONS": {"context_processors": ["timing.clock"]}}]
        OTHER = ["timing.Timing"]
        # ^ references nothing
        #- timing.py
        class Timing:
            def __call__(self, request): ...
              # ^ entry lifecycle method
        def clock(request): ...
          # ^ entry lifecycle method
        #- 0002_fill.py
        from django.db import migrations
        def fill(apps, editor): ...
          # ^ entry lifecycle method
        class Migration(migrations.Migration):
            operations = [migrations.RunPython(fill)]
        #- tests.py
        from django.test import TestCase
        class Mooring(TestCase):
            def setUp(self): ...
              # ^ entry fixture
            def test_knot(self): ...
              # ^ entry test
            def tie(self): ...
              # ^ entry nothing
    """)


def test_rest_frameworks_serializers_and_views():
    check("""
        #- m.py
        from django.db import models
        class Port(models.Model):
            name = models.CharField()
        class Boat(models.Model):
            name = models.CharField()
            size = models.IntegerField()
            home = models.ForeignKey(Port, models.CASCADE)
            def hail(self): ...
        #- api.py
        from rest_framework import serializers, viewsets
        from rest_framework.decorators import action
        from m import Boat
        class Boats(serializers.ModelSerializer):
            size = serializers.SerializerMethodField()
          # ^ calls api.py:Boats.get_size
            port = serializers.CharField(source="home.name")
          # ^ reads m.py:Boat.home, m.py:Port.name
            class Meta:
                model = Boat
                fields = ["name", "size"]
              # ^ reads m.py:Boat.name, api.py:Boats.size
            def get_size(self, boat):
                return boat.hail()
              # ^ calls m.py:Boat.hail
            def validate_name(self, name): ...
              # ^ entry lifecycle method
        class BoatViews(viewsets.ModelViewSet):
            queryset = Boat.objects.all()
            search_fields = ["=name"]
          # ^ reads m.py:Boat.name
            @action(detail=True)
            def greet(self, request):
              # ^ entry handler
                self.get_object().hail()
              # ^ calls m.py:Boat.hail
            def perform_create(self, serializer): ...
              # ^ entry lifecycle method
    """)
