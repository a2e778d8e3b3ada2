"""SQLAlchemy, with Flask-SQLAlchemy and SQLModel."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="SQLAlchemy",
    signs=(b"sqlalchemy", b"sqlmodel", b"db.Model"),
    entry_points={
        "listener": ("sqlalchemy.event.listens_for", "sqlalchemy.orm.validates"),
        "lifecycle method": (
            "sqlalchemy.TypeDecorator",
            "sqlalchemy.orm.declared_attr",
            "sqlalchemy.orm.declared_attr.directive",
            "sqlalchemy.orm.reconstructor",
        ),
    },
    indexed_calls=("relationship",),
    indexes_types=True,
    understands="the models that sessions, `select` and `query` give, also when asynchronous;"
    " `Mapped`; relationships by class or by name, and `backref`; a field that is named in"
    " `filter_by`, `values`, `update`, a foreign key, a constraint or a relationship's options;"
    " hybrids, validators and listeners; Flask-SQLAlchemy's `db` and `Model.query`; SQLModel",
    limits="a row's columns by name; Core's `table.c`; SQL and join conditions in strings; the"
    " members of a base that is passed as `cls` or `model_class`; association proxies' types",
)
