from resolver import check


def test_models_validators_and_named_fields():
    check("""
        #- schemas.py
        from typing import Annotated
        import other
        from pydantic import AfterValidator, BaseModel, TypeAdapter, field_validator, root_validator
        def positive(value): ...
          # ^ entry lifecycle method
        class Order(BaseModel):
            size: Annotated[int, AfterValidator(positive)]
            @field_validator("size", mode="before")
              # ^ framework schemas.py:Order.size
            @classmethod
            def parse(cls, value): ...
              # ^ entry lifecycle method
            @root_validator
            def check(cls, values): ...
              # ^ entry lifecycle method
            @other.field_validator("size")
              # ^ framework nothing
            def total(self): ...
              # ^ entry nothing
        class Rush(Order):
            def total(self): ...
        def run(data):
            Rush.model_validate(data).model_copy(update={"size": 1}).total()
          # ^ calls schemas.py:Rush.total; writes schemas.py:Order.size
            Order.parse_obj(data).dict(exclude={"size"})
          # ^ framework schemas.py:Order.size
            Order.model_construct(size=1).total()
          # ^ calls schemas.py:Order.total; writes schemas.py:Order.size
            TypeAdapter(list[Order]).validate_python(data)[0].total()
          # ^ calls schemas.py:Order.total
    """)
