from resolver import check


def test_tests_and_fixtures_are_entry_points():
    check("""
        #- OvenTest.java
        import org.junit.jupiter.api.*;
        import org.junit.jupiter.params.ParameterizedTest;
        import org.junit.jupiter.params.provider.MethodSource;
        @Test @interface Slow {}
        class OvenTest {
            @BeforeEach void open() {}
          // ^ entry fixture
            @Slow void heats() {}
          // ^ entry test
            @org.junit.Test public void old() {}
          // ^ entry test
            @other.Test void decoy() {}
          // ^ entry nothing
            @ParameterizedTest @MethodSource("sizes") void fits(int size) {}
          // ^ entry test; calls OvenTest.java:OvenTest.sizes
            static int[] sizes() { return null; }
        }
        #- KilnTest.kt
        import kotlin.test.Test

        class KilnTest {
            @Test fun fires() {}
          // ^ entry test
        }
    """)
