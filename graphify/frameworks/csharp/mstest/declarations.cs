//-
namespace Microsoft.VisualStudio.TestTools.UnitTesting;

class TestMethodAttribute {}
class DataTestMethodAttribute : TestMethodAttribute {}
class TestInitializeAttribute {} class ClassInitializeAttribute {} class AssemblyInitializeAttribute {}
class TestCleanupAttribute {} class ClassCleanupAttribute {} class AssemblyCleanupAttribute {}
