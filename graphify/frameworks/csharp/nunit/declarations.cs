//-
namespace NUnit.Framework;

class TestAttribute {} class TestCaseAttribute {} class TestCaseSourceAttribute {} class TheoryAttribute {}
class SetUpAttribute {} class TearDownAttribute {} class OneTimeSetUpAttribute {} class OneTimeTearDownAttribute {}
