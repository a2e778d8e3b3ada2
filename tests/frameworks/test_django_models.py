from resolver import check


def test_rows_are_instances_of_their_model():
    check("""
        #- models.py
        from django.db import models
        class Boat(models.Model):
            def moor(self): ...
            @classmethod
            def oldest(cls):
                cls.objects.first().moor()
              # ^ calls models.py:Boat.moor
        class Crane(models.Model):
            def moor(self): ...
        class Plain:
            def moor(self): ...
        #- views.py
        from django.core.paginator import Paginator
        from django.shortcuts import get_list_or_404, get_object_or_404
        from models import Boat, Plain
        async def show():
            boat, _ = Boat.objects.get_or_create(pk=1)
            boat.moor()
          # ^ calls models.py:Boat.moor
            (await Boat.objects.aget(pk=1)).moor()
          # ^ calls models.py:Boat.moor
            [each.moor() for each in list(Boat.objects.all()[:5])]
          # ^ calls models.py:Boat.moor
            get_object_or_404(Boat.objects.all(), pk=1).moor()
          # ^ calls models.py:Boat.moor
            get_list_or_404(Boat)[0].moor()
          # ^ calls models.py:Boat.moor
            [each.moor() for each in Paginator(Boat.objects.all(), 5).page(1)]
          # ^ calls models.py:Boat.moor
            Boat.objects.values().first().moor()
          # ^ calls nothing
            Plain.objects.get().moor()
          # ^ calls nothing
    """)


def test_managers_and_querysets_of_the_project():
    check("""
        #- managers.py
        from django.db import models
        class BoatSet(models.QuerySet):
            def afloat(self):
                return self.filter(sunk=False)
              # ^ reads models.py:Boat.sunk, models.py:Ferry.sunk
        class Fleet(models.Manager):
            def get_queryset(self):
                return BoatSet(self.model).order_by("pk")
            def afloat(self):
                return self.get_queryset().afloat()
        class Recent(models.Manager):
            def newest(self):
                return super().get_queryset().last()
        class Both(models.Manager.from_queryset(BoatSet)): ...
        #- models.py
        from django.db import models
        from managers import BoatSet, Both, Fleet, Recent
        class Boat(models.Model):
            sunk = models.BooleanField()
            objects = Fleet()
            recent = Recent()
            def moor(self): ...
        class Ferry(models.Model):
            sunk = models.BooleanField()
            objects = BoatSet.as_manager()
            mixed = Recent.from_queryset(BoatSet)()
            both = Both()
            def moor(self): ...
        #- views.py
        from models import Boat, Ferry
        def show():
            Boat.objects.afloat().get().moor()
          # ^ calls managers.py:Fleet.afloat, models.py:Boat.moor
            Boat.objects.all().afloat()
          # ^ calls managers.py:BoatSet.afloat
            Boat.recent.newest().moor()
          # ^ calls managers.py:Recent.newest, models.py:Boat.moor
            [each.moor() for each in Ferry.objects.all().afloat()]
          # ^ calls managers.py:BoatSet.afloat, models.py:Ferry.moor
            Ferry.mixed.afloat().first().moor()
          # ^ calls managers.py:BoatSet.afloat, models.py:Ferry.moor
            Ferry.both.all().afloat().first().moor()
          # ^ calls managers.py:BoatSet.afloat, models.py:Ferry.moor
            Boat.recent.all().afloat()
          # ^ calls nothing
    """)


def test_relations_lead_both_ways():
    check("""
        #- port/models.py
        from django.db import models
        class Harbour(models.Model):
            def hail(self): ...
        #- inland/models.py
        from django.db import models
        class Harbour(models.Model):
            def hail(self): ...
        #- yard/models.py
        from django.db import models
        class Boat(models.Model):
            home = models.ForeignKey("port.Harbour", on_delete=models.CASCADE)
            tender = models.ForeignKey("self", models.CASCADE, related_name="tows")
            flags = models.ManyToManyField(to="Flag", related_name="boats")
            rig = models.CharField(choices=[])
            def hail(self):
                self.home.hail()
              # ^ calls port/models.py:Harbour.hail; reads yard/models.py:Boat.home
                self.home = None
        class Flag(models.Model):
            def hail(self): ...
        class Engine(models.Model):
            boat = models.OneToOneField(Boat, models.CASCADE)
            def hail(self): ...
        #- views.py
        from inland import models as inland
        from port.models import Harbour
        from yard.models import Boat, Flag
        def show(boat: Boat, flag: Flag, harbour: Harbour, other: inland.Harbour):
            boat.tender.tows.first().hail()
          # ^ calls yard/models.py:Boat.hail
            boat.flags.get().hail()
          # ^ calls yard/models.py:Flag.hail
            flag.boats.get().hail()
          # ^ calls yard/models.py:Boat.hail; reads yard/models.py:Boat.flags
            boat.engine.hail()
          # ^ calls yard/models.py:Engine.hail
            harbour.boat_set.last().hail()
          # ^ calls yard/models.py:Boat.hail
            other.boat_set.last().hail()
          # ^ calls nothing; unresolved hail
            flag.boat_set.last().hail()
          # ^ calls nothing
            boat.home_id = boat.rig_id
          # ^ writes yard/models.py:Boat.home; reads nothing
            boat.get_rig_display()
          # ^ reads yard/models.py:Boat.rig
    """)


def test_the_user_is_the_one_that_the_settings_name():
    check("""
        #- site/settings.py
        AUTH_USER_MODEL = "crew.Sailor"
        #- crew/models.py
        from django.contrib.auth.models import AbstractUser
        class Sailor(AbstractUser):
            def salute(self): ...
        #- yard/models.py
        from django.conf import settings
        from django.contrib.auth import get_user_model
        from django.contrib.auth.decorators import login_required
        from django.db import models
        class Boat(models.Model):
            skipper = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
            def salute(self):
                self.skipper.salute()
              # ^ calls crew/models.py:Sailor.salute
                get_user_model().objects.create_user("a").salute()
              # ^ calls crew/models.py:Sailor.salute
        @login_required
        def mine(request):
            request.user.boat_set.get().salute()
          # ^ calls yard/models.py:Boat.salute
    """)


def test_the_default_user_has_the_projects_relations():
    check("""
        #- models.py
        from django.contrib.auth.models import User
        from django.db import models
        class Profile(models.Model):
            user = models.OneToOneField(User, models.CASCADE)
            def greet(self): ...
        def show():
            User.objects.get(profile__pk=1).profile.greet()
          # ^ calls models.py:Profile.greet; reads models.py:Profile.user
    """)


def test_a_field_that_a_query_names_is_used():
    check("""
        #- m.py
        from django.db import models
        from django.db.models import Count, F, Prefetch, Q, Value
        class Port(models.Model):
            name = models.CharField()
        class Boat(models.Model):
            name = models.CharField()
            size = models.IntegerField()
            home = models.ForeignKey(Port, models.CASCADE)
            class Meta:
                ordering = ["-size"]
              # ^ reads m.py:Boat.size
                indexes = [models.Index(fields=["home"], name="size")]
              # ^ reads m.py:Boat.home
            def save(self, **options): ...
        def search(boat: Boat, other):
            Boat.objects.filter(
                home__name__iexact="size",
              # ^ reads m.py:Boat.home, m.py:Port.name
            ).exclude(
                Q(size=1)
              # ^ reads m.py:Boat.size
                & ~Q(name="a")
              # ^ reads m.py:Boat.name
            )
            wanted = Q(name="b") | Q(home_id=2)
          # ^ reads m.py:Boat.name, m.py:Boat.home
            wanted &= Q(size__gt=2)
          # ^ reads m.py:Boat.size
            Boat.objects.filter(wanted).update(name=F("size") + F("home"))
          # ^ writes m.py:Boat.name; reads m.py:Boat.size, m.py:Boat.home
            Port.objects.annotate(n=Count("boat"), v=Value("name")).order_by("n")
          # ^ reads m.py:Boat.home
            Boat.objects.values("size").order_by("-name")
          # ^ reads m.py:Boat.size, m.py:Boat.name
            Port.objects.prefetch_related(Prefetch("boat_set", to_attr="name"))
          # ^ reads m.py:Boat.home
            Boat.objects.get_or_create(name="a", defaults={"size": 1})
          # ^ reads m.py:Boat.name; writes m.py:Boat.size; calls m.py:Boat.save
            Boat(size=1, home_id=2)
          # ^ writes m.py:Boat.size, m.py:Boat.home
            boat.save(update_fields=["name"])
          # ^ writes m.py:Boat.name
            other.filter(name="a").save(update_fields=["name"])
          # ^ framework nothing
    """)


def test_models_at_the_root_with_an_abstract_base():
    check("""
        #- models.py
        from django.conf import settings
        from django.db import models
        from django.dispatch import Signal, receiver
        User = settings.AUTH_USER_MODEL
        launched = Signal()
        class Live(models.QuerySet):
            def live(self): return self.all()
        class Base(models.Model):
            objects = Live.as_manager()
            class Meta:
                abstract = True
        class Port(Base):
            def hail(self):
                [each.hail() for each in sorted(self.boats.live())]
              # ^ calls models.py:Live.live, models.py:Boat.hail
        class Boat(Base):
            home = models.ForeignKey(
                # The yard that built it.
                Port, on_delete=models.CASCADE, related_name="boats",
            )
            spare = models.ForeignKey(on_delete=models.CASCADE, to=Port, related_name="spares")
            owner = models.OneToOneField(User, models.CASCADE)
            def hail(self):
                self.owner.boat.home.spares.live().first().hail()
              # ^ calls models.py:Live.live, models.py:Boat.hail
                launched.send(sender=self.__class__)
              # ^ calls models.py:cheer
        @receiver(launched, sender=Boat)
        def cheer(sender): ...
    """)
