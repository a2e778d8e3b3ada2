"""Frameworks of Java, Kotlin and Scala."""
