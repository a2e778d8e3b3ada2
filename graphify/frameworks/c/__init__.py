"""Frameworks of C, C++ and Objective-C."""
