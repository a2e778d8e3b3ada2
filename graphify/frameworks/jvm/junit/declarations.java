//-
package org.junit;
@interface Test {} @interface Before {} @interface After {}
@interface BeforeClass {} @interface AfterClass {}

//-
package org.junit.jupiter.api;
@interface Test {} @interface RepeatedTest {} @interface TestFactory {} @interface TestTemplate {}
@interface BeforeEach {} @interface AfterEach {} @interface BeforeAll {} @interface AfterAll {}

//-
package org.junit.jupiter.params;
@interface ParameterizedTest {}

//-
package org.junit.jupiter.params.provider;
@interface MethodSource {}

//-
package kotlin.test;
@interface Test {} @interface BeforeTest {} @interface AfterTest {}
