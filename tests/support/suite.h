#pragma once

#include <QObject>
#include <QTest>

#include <functional>

namespace rightwell::testing {

bool registerTest(const char* name, std::function<QObject*()> make);

/// Runs the test class that the first argument names, or all of them. Qt Test gets the rest.
int runTests(QStringList arguments);

} // namespace rightwell::testing

/// Adds a Qt Test class to its program. A program for each class would take far longer to link
/// and to lint.
#define RIGHTWELL_TEST(Class)                                                                      \
    const bool registered##Class =                                                                 \
        rightwell::testing::registerTest(#Class, [] { return new Class(); });
