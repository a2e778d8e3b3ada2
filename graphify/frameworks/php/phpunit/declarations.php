//-
<?php
namespace PHPUnit\Framework;
class TestCase {
    function setUp() {}
    function tearDown() {}
    static function setUpBeforeClass() {}
    static function tearDownAfterClass() {}
}

namespace PHPUnit\Framework\Attributes;
class After {}
class AfterClass {}
class Before {}
class BeforeClass {}
class DataProvider {}
class Test {}
