#include "text/lesson_words.h"

#include "text/words.h"

#include <QRegularExpression>

namespace rightwell {

QString LessonWords::inLanguage(const Lesson::Texts& texts) {
    //: The code of this language, which picks a lesson's text.
    const auto found = texts.find(tr("en").toStdString());
    return toQString(found == texts.end() ? texts.at("") : found->second);
}

QString LessonWords::ideaOf(const Lesson& lesson, coach::Hands hands) {
    static const QRegularExpression figure(R"(\{([a-z0-9-]+)\})");
    const QString written = inLanguage(lesson.idea);
    QString idea = written;
    for (const QRegularExpressionMatch& match : figure.globalMatch(written))
        idea.replace(match.captured(), Words::number(figureOfLesson(match.captured(1).toStdString(),
                                                                    lesson.level(), hands)));
    return idea;
}

QString LessonWords::nameOfStage(int stage) {
    return std::array{tr("Your own lessons"), tr("First lines"),    tr("First Tetrises"),
                      tr("Level 18"),         tr("The transition"), tr("A maxout")}[stage];
}

QString LessonWords::turnKeys(const QString& a, const QString& b) {
    return tr("%1 turns the piece clockwise, and %2 the other way.").arg(a, b);
}

} // namespace rightwell
