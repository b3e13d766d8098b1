#include "files/decoded_text.h"

#include <QStringDecoder>

namespace rightwell {

DecodedText::DecodedText(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    text = decoder.decode(bytes);
    isSound = !decoder.hasError() && !text.contains(QChar::Null);
}

int DecodedText::firstBadLine() const {
    const auto* bad = std::find_if(text.begin(), text.end(), [](QChar character) {
        return character.isNull() || character == QChar::ReplacementCharacter;
    });
    return int(std::count(text.begin(), bad, '\n')) + 1;
}

BadInput DecodedText::refusal() const {
    return BadInput(
        {TRANSLATABLE("Rules", "the text is not UTF-8. It may be in an older encoding, "
                               "or in UTF-16 without a byte-order mark. Save it as UTF-8")},
        {}, firstBadLine());
}

std::string textOf(const QByteArray& bytes) {
    const DecodedText decoded(bytes);
    if (!decoded.isSound)
        throw decoded.refusal();
    return decoded.text.toStdString();
}

} // namespace rightwell
