from resolver import check

MODELS = """
        #- models.py
        from sqlalchemy import ForeignKey
        from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship
        class Base(DeclarativeBase): ...
        class Barn(Base):
            name: Mapped[str]
            horses: Mapped[list["Horse"]] = relationship(back_populates="barn")
              # ^ framework models.py:Horse.barn
            def label(self): ...
        class Horse(Base):
            name: Mapped[str] = mapped_column()
            barn: Mapped["Barn | None"] = relationship()
            def label(self): ...
"""


def test_statements_give_their_models():
    check(f"""{MODELS}
        #- reports.py
        import sqlalchemy as sa
        from sqlalchemy import Select, select
        from sqlalchemy.ext.asyncio import async_sessionmaker
        from sqlalchemy.orm import Session, aliased
        from models import Barn, Horse
        def run(session: Session, typed: Select[tuple[Barn]]):
            session.get(Horse, 1).barn.horses[0].label()
          # ^ calls models.py:Horse.label
            session.scalars(select(Horse).where(Horse.name == "a").limit(1)).one().barn.label()
          # ^ calls models.py:Barn.label
            for horse in session.execute(sa.select(aliased(Horse))).unique().scalars().all():
                horse.label()
              # ^ calls models.py:Horse.label
            for horse, barn in session.execute(select(Horse, Barn).join(Horse.barn)):
                barn.label()
              # ^ calls models.py:Barn.label
            session.execute(select(Barn)).scalar_one_or_none().label()
          # ^ calls models.py:Barn.label
            session.scalar(select(Horse.name)).label()
          # ^ calls nothing
            session.scalar(typed.filter_by(name="a")).label()
          # ^ calls models.py:Barn.label; reads models.py:Barn.name
            Horse.name.label("n")
          # ^ calls nothing
        make = async_sessionmaker()
        async def later():
            async with make() as session:
                result = await session.execute(select(Barn))
                result.scalars().first().label()
              # ^ calls models.py:Barn.label
    """)


def test_a_field_that_a_query_names_is_used():
    check(f"""{MODELS}
        #- reports.py
        from sqlalchemy import func, select, update
        from sqlalchemy.orm import sessionmaker
        from models import Barn, Horse
        import other
        def run(table):
            session = sessionmaker()()
            session.query(Horse).filter_by(
                name="a"
              # ^ reads models.py:Horse.name
            ).first().label()
          # ^ calls models.py:Horse.label
            session.query(Horse).join(Horse.barn).filter_by(name="a").all()[0].label()
          # ^ framework models.py:Barn.name; calls models.py:Horse.label
            select(Horse).join(table).filter_by(name="a")
          # ^ framework nothing
            select(func.count()).select_from(Barn).filter_by(name="a")
          # ^ reads models.py:Barn.name
            session.query(Barn).order_by("name").update({{"name": "b"}})
          # ^ reads models.py:Barn.name; writes models.py:Barn.name
            update(Horse).where(1).values(name="b")
          # ^ writes models.py:Horse.name
            Horse(name="c")
          # ^ writes models.py:Horse.name
            other.select(Horse).filter_by(name="a")
          # ^ framework nothing
    """)


def test_relationships_without_annotations():
    check("""
        #- base.py
        from sqlalchemy.ext.declarative import declarative_base
        Base = declarative_base()
        #- barns.py
        from sqlalchemy import Column, orm
        from base import Base
        class Barn(Base):
            __tablename__ = "barns"
            id = Column()
            horses = orm.relationship("Horse", backref="barn", order_by="Horse.name")
              # ^ framework horses.py:Horse, horses.py:Horse.name
            guests = orm.relationship("Horse", lazy="dynamic")
            best: orm.Mapped["Horse"] = orm.relationship()
            sold: orm.WriteOnlyMapped["Horse"] = orm.relationship()
            def count(self): ...
            def last_sold(self, session: orm.Session):
                session.scalar(self.sold.select()).count()
              # ^ calls horses.py:Horse.count
        #- horses.py
        from sqlalchemy import Column, ForeignKey
        from sqlalchemy.orm import declared_attr, relationship
        from base import Base
        from barns import Barn
        class Horse(Base):
            name = Column()
            barn_id = Column(ForeignKey("barns.id"))
              # ^ framework barns.py:Barn.id
            home = relationship(Barn)
            @declared_attr
            def former(cls): return relationship(lambda: Barn)
            def count(self): ...
        #- versions/first.py
        from sqlalchemy import ForeignKey, orm
        revision, down_revision = "a", None
        class Horse(orm.DeclarativeBase):
            barn_id = orm.mapped_column(ForeignKey("barns.id"))
              # ^ framework nothing
        #- schemas.py
        import sqlalchemy
        class Horse:
            def count(self): ...
        #- reports.py
        from barns import Barn
        def run(barn: Barn):
            barn.horses.count(1)
          # ^ calls nothing
            barn.guests.filter_by(name="a").first().count()
          # ^ calls horses.py:Horse.count; framework horses.py:Horse.name
            barn.best.count()
          # ^ calls horses.py:Horse.count
            for horse in barn.horses:
                horse.barn.count()
              # ^ calls barns.py:Barn.count; reads barns.py:Barn.horses
                horse.home.count()
              # ^ calls barns.py:Barn.count
                horse.former.count()
              # ^ calls barns.py:Barn.count
    """)


def test_flask_sqlalchemy():
    check("""
        #- app.py
        from flask_sqlalchemy import SQLAlchemy
        db = SQLAlchemy()
        #- models.py
        from app import db
        class HayBarn(db.Model):
            id = db.Column(db.Integer)
            def label(self): ...
        class Horse(db.Model):
            name = db.Column(db.String)
            barn_id = db.Column(db.Integer, db.ForeignKey("hay_barn.id"))
              # ^ framework models.py:HayBarn.id
            barn = db.relationship("HayBarn", backref=db.backref("horses", lazy="dynamic"))
            def label(self): ...
            @classmethod
            def find(cls, name):
                return cls.query.filter_by(name=name).first_or_404()
              # ^ reads models.py:Horse.name
        def run():
            Horse.find("a").barn.label()
          # ^ calls models.py:Horse.find, models.py:HayBarn.label
            HayBarn.query.get(1).horses.paginate().items[0].label()
          # ^ calls models.py:Horse.label
            db.session.execute(db.select(Horse)).scalar().label()
          # ^ calls models.py:Horse.label
            db.get_or_404(HayBarn, 1).label()
          # ^ calls models.py:HayBarn.label
    """)


def test_hybrids_validators_constraints_and_listeners():
    check(f"""{MODELS}
        #- stalls.py
        from sqlalchemy import Index, event
        from sqlalchemy.ext.associationproxy import association_proxy
        from sqlalchemy.ext.hybrid import hybrid_property
        from sqlalchemy.orm import Mapped, relationship, validates
        from models import Base, Horse
        class Stall(Base):
            __table_args__ = (Index("size", "width"),)
              # ^ framework stalls.py:Stall.width
            size: Mapped[int]
            width: Mapped[int]
            horse: Mapped[Horse] = relationship()
            guest = association_proxy("horse", "name")
              # ^ framework stalls.py:Stall.horse, models.py:Horse.name
            @validates("width")
              # ^ framework stalls.py:Stall.width
            def check(self, key, value): ...
              # ^ entry listener
            @hybrid_property
            def area(self): ...
              # ^ framework stalls.py:Stall._area
            @area.inplace.expression
            def _area(cls): ...
        @event.listens_for(Stall, "before_insert")
        def stamp(mapper, connection, stall):
          # ^ entry listener
            stall.horse.label()
          # ^ calls models.py:Horse.label
        def audit(mapper, connection, stall): ...
          # ^ entry listener
        event.listen(Stall, "after_insert", audit)
        Stall.area > 1
          # ^ calls stalls.py:Stall.area
        #- versions/first.py
        revision, down_revision = "a", None
        def upgrade(): ...
          # ^ entry lifecycle method
    """)


def test_sqlmodel():
    check("""
        #- app.py
        from sqlmodel import Relationship, Session, SQLModel, select
        class Barn(SQLModel, table=True):
            horses: list["Horse"] = Relationship(back_populates="barn")
              # ^ framework app.py:Horse.barn
        class Horse(SQLModel, table=True):
            barn: Barn | None = Relationship()
            def label(self): ...
        def run(engine, data):
            with Session(engine) as session:
                session.exec(select(Horse).where(1)).first().label()
              # ^ calls app.py:Horse.label
            Horse.model_validate(data).label()
          # ^ calls app.py:Horse.label
    """)
