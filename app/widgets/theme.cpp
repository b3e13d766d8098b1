#include "widgets/theme.h"

#include <QApplication>
#include <QFile>

namespace rightwell::theme {

int fontSizeFor(QSize window) {
    return std::clamp(std::min(window.height() / 48, window.width() / 76), 14, 44);
}

void setUpStyle() {
    if (QApplication::palette().highlight().color() == accent)
        return;
    QApplication::setStyle("Fusion");
    QPalette palette(text, raised, line, background, line, text, text, panel, background);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, background);
    palette.setColor(QPalette::PlaceholderText, dim);
    palette.setColor(QPalette::AlternateBase, raised);
    palette.setColor(QPalette::Disabled, QPalette::Text, line);
    QApplication::setPalette(palette);
}

void apply(int fontSize) {
    setUpStyle();
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const auto pixels = [](int size) { return QString::number(size) + "px"; };
    const std::map<QString, QString> values{{"@background", background.name()},
                                            {"@panel", panel.name()},
                                            {"@raised", raised.name()},
                                            {"@selection", selection.name()},
                                            {"@line", line.name()},
                                            {"@dim", dim.name()},
                                            {"@text", text.name()},
                                            {"@accent", accent.name()},
                                            {"@behind", behind.name()},
                                            {"@font", pixels(fontSize)},
                                            {"@title", pixels(2 * fontSize)},
                                            {"@caps", pixels(fontSize * 7 / 8)},
                                            {"@small", pixels(fontSize * 3 / 10)},
                                            {"@medium", pixels(fontSize / 2)},
                                            {"@large", pixels(fontSize)}};
    for (const auto& value : values)
        sheet.replace(value.first, value.second);
    if (sheet != qApp->styleSheet())
        qApp->setStyleSheet(sheet);
}

QLabel* label(const QString& words, const char* role) {
    auto* label = new QLabel(words);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

QLabel* richLabel(const QString& html) {
    QLabel* rich = label(html);
    rich->setTextFormat(Qt::RichText);
    return rich;
}

QString coloured(const QColor& colour, const QString& plainText) {
    return QString("<span style='color:%1'>%2</span>")
        .arg(colour.name(), plainText.toHtmlEscaped());
}

QString heading(const QString& plainText) {
    return "<h2>" + plainText.toHtmlEscaped() + "</h2>";
}

} // namespace rightwell::theme
