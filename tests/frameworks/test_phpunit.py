from resolver import check


def test_tests_and_their_fixtures_are_entry_points():
    check(r"""
        #- tests/BoatTest.php
        <?php
        use PHPUnit\Framework\Attributes\{DataProvider, Test};
        abstract class Base extends \Illuminate\Foundation\Testing\TestCase {}
        class BoatTest extends Base {
            protected function setUp(): void {}
          # ^ entry fixture
            function testFloats() {}
          # ^ entry test
            #[Test]
            #[DataProvider('sizes')]
          # ^ calls tests/BoatTest.php:BoatTest.sizes
            function sinks() {}
          # ^ entry test
            /** @test */
            function turns() {}
          # ^ entry test
            static function sizes() {}
            function launch() {}
          # ^ entry nothing
        }
        class Probe {
            function testDepth() {}
          # ^ entry nothing
        }
    """)
