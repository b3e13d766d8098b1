#pragma once

#include "learning/lesson.h"

#include <QCoreApplication>

namespace rightwell {

/// A lesson in the player's language, with the figures for their hands.
class LessonWords {
    Q_DECLARE_TR_FUNCTIONS(LessonWords)

public:
    static QString nameOf(const Lesson& lesson) { return inLanguage(lesson.name); }
    static QString ideaOf(const Lesson& lesson, coach::Hands hands);
    static QString nameOfStage(int stage);
    /// Given the names of the keys or buttons for A and B.
    static QString turnKeys(const QString& a, const QString& b);

private:
    static QString inLanguage(const Lesson::Texts& texts);
};

} // namespace rightwell
