"""Where names clash, a JVM file means its own module's, and then its dependencies'."""

import pytest
from resolver import check, check_files

CLOCK = "package shop; public class Clock { public static void tick() {} }"
USERS = {
    "Main.java": "package shop; class Main { void run() { Clock.tick(); } }",
    "Main.kt": "package shop\nfun run() = Clock.tick()",
    "Main.scala": "package shop\nobject Main { def run() = Clock.tick() }",
}
CORE = "libs/clock-core/src/main/java/Clock.java"


def check_clock(files, expected=CORE, user="src/main/java/Main.java"):
    """The decoy is nearer to the app by its path."""
    text = f"{USERS[user.rpartition('/')[2]]}\n// ^ calls {expected}:tick"
    sources = {f"apps/web/{user}": text, "apps/decoy/src/main/java/Clock.java": CLOCK, CORE: CLOCK}
    check_files(sources | files)


def pom(name, inside=""):
    return (
        '<project xmlns="http://maven.apache.org/POM/4.0.0"><parent><groupId>shop</groupId>'
        f"<artifactId>all</artifactId></parent><artifactId>{name}</artifactId>{inside}</project>"
    )


def needs(name, group="shop", scope="compile"):
    return (
        f"<dependencies><dependency><groupId>{group}</groupId><artifactId>{name}</artifactId>"
        f"<scope>{scope}</scope></dependency></dependencies>"
    )


def poms(web, root="", decoy="", core="core"):
    return {
        "pom.xml": f"<project><groupId>shop</groupId><artifactId>all</artifactId>{root}</project>",
        "apps/web/pom.xml": pom("web", web),
        "apps/decoy/pom.xml": pom("decoy", decoy),
        "libs/clock-core/pom.xml": pom(core),
    }


@pytest.mark.parametrize(
    "files",
    [
        poms(needs("core")),
        poms(needs("core", "${project.groupId}")),
        poms("", root=needs("core")),
        poms(needs("core_${v}"), root="<properties><v>3</v></properties>", core="core_3"),
        poms(needs("mid")) | {"mid/pom.xml": pom("mid", needs("core") + needs("web"))},
        poms(needs("core") + needs("decoy", scope="test")),
        poms(needs("core") + needs("decoy", group="elsewhere")),
        poms(needs("core") + f"<dependencyManagement>{needs('decoy')}</dependencyManagement>"),
        poms(needs("core"), decoy="<broken"),
    ],
)
def test_maven(files):
    check_clock(files)


def scripts(web, ending="", settings="include ':apps:web', ':apps:decoy',\n ':libs:clock-core'"):
    return {f"settings.gradle{ending}": settings, f"apps/web/build.gradle{ending}": web}


MOVED = "include ':apps:web', 'core'\nproject(':core').projectDir = file('libs/clock-core')"
LISTED = 'include(\n":apps:web",\n":apps:decoy")\ninclude(":libs:clock-core")'
CORE_PATH = "project(':libs:clock-core')"


@pytest.mark.parametrize(
    "files",
    [
        scripts(f"dependencies {{ implementation {CORE_PATH} }}"),
        scripts("dependencies { api project(path: ':libs:clock-core', configuration: 'x') }"),
        scripts(f"api {CORE_PATH}\n// api project(':apps:decoy')\n/* projects.apps.decoy */"),
        scripts(f"api {CORE_PATH}\ntestImplementation project(':apps:decoy')"),
        scripts('dependencies { api(project(":libs:clock-core")) { } }', ".kts", LISTED),
        scripts("dependencies { implementation(projects.libs.clockCore) }", ".kts", LISTED),
        scripts("api project(':core')", settings=MOVED),
        scripts(f"api {CORE_PATH}", settings="all.each { include it }")
        | {"libs/clock-core/build.gradle": "", "apps/decoy/build.gradle": ""},
        scripts("") | {"build.gradle": f"subprojects {{ dependencies {{ api {CORE_PATH} }} }}"},
        scripts("")
        | {
            "build.gradle": f"project(':apps:web') {{ dependencies {{ api {CORE_PATH} }} }}\n"
            "project(':other') { dependencies { api project(':apps:decoy') } }"
        },
    ],
)
def test_gradle(files):
    check_clock(files)


@pytest.mark.parametrize("user", USERS)
def test_the_own_module_comes_first_in_each_language(user):
    files, own = poms(needs("core")), "apps/web/gen/Clock.java"
    check_clock(files, user=f"src/main/{user}")
    check_clock(files | {own: CLOCK}, own, f"src/main/{user}")


def test_only_a_modules_own_tests_see_its_tests():
    double = {"apps/web/src/test/java/Clock.java": CLOCK}
    check_clock(poms(needs("core")) | double)
    check_clock(poms(needs("core")) | double, next(iter(double)), "src/test/java/Main.java")
    check_clock(poms(needs("core", scope="test")), user="src/test/java/Main.java")


def test_a_name_with_no_rival_needs_no_dependency():
    check_clock(poms("") | {"apps/decoy/src/main/java/Clock.java": ""})


def test_an_unrelated_modules_package_gives_way_to_a_wildcard_import():
    check("""
        #- settings.gradle
        include 'web', 'batch'
        #- batch/src/main/java/Clock.java
        package shop; public class Clock { public static void tick() {} }
        #- batch/src/main/java/Rate.java
        package rates; public class Rate { public static void get() {} }
        #- web/src/main/java/Time.java
        package shop.time;
        public class Clock { public static void tick() {} }
        class Rate { static void get() {} }
        #- web/src/main/java/Main.java
        package shop;
        import shop.time.*;
        import rates.Rate;
        class Main { void run() { Clock.tick(); Rate.get(); } }
        // ^ calls web/src/main/java/Time.java:tick, batch/src/main/java/Rate.java:get
    """)


def test_kotlins_top_level_functions_clash_by_signature():
    check("""
        #- settings.gradle
        include 'app', 'core', 'other'
        #- app/build.gradle
        api project(':core')
        #- core/Core.kt
        package shop
        fun start() {}
        fun start(port: Int) {}
        fun log(what: Any) {}
        #- other/Other.kt
        package shop
        fun start() {}
        fun log(what: String) {}
        #- app/Start.kt
        package shop
        fun start() {}
        #- app/Main.kt
        package shop
        fun main() {
          start()
          // ^ calls app/Start.kt:start
          start(80); log("up")
          // ^ calls core/Core.kt:start, core/Core.kt:log
        }
    """)
