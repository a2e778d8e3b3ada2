"""On a receiver of unknown type, only the name picks among extensions of several types."""

from resolver import check


def test_csharp():
    check("""
        #- a.cs
        class Order {} class User {} class Dto { public void Send() {} }
        static class Orders { public static Dto ToDto(this Order order) => null; }
        static class Users {
          public static Dto ToDto(this User user) => null;
          public static Dto ToDto(this User user, bool brief) => null;
        }
        #- b.cs
        var found = Library.Find();
        found.ToDto().Send();
        // ^ calls nothing; may call a.cs:Orders.ToDto, a.cs:Users.ToDto
        found.ToDto(true).Send();
        // ^ calls a.cs:Users.ToDto, a.cs:Dto.Send
        new Order().ToDto();
        // ^ calls a.cs:Order, a.cs:Orders.ToDto
    """)


def test_kotlin():
    check("""
        #- order.kt
        class Order
        fun Order.toDto() {}
        #- user.kt
        class User
        fun User.toDto() {}
        #- main.kt
        fun main(user: User) {
          library.find().toDto()
          // ^ calls nothing; may call order.kt:toDto, user.kt:toDto
          user.toDto()
          // ^ calls user.kt:toDto
        }
    """)
