#include "link/messages.h"

#include "drills/das_only.h"
#include "drills/line_cap.h"
#include "drills/seed.h"
#include "setup/game_options.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace rightwell::net {
namespace {

/// In the order of `LinkMessage`.
const QStringList typeNames{"announce", "hello",     "challenge", "introduction",
                            "welcome",  "heartbeat", "goodbye",   "want",
                            "start",    "ready",     "frame",     "profile"};
/// In the order of `EndReason`.
const QStringList reasonNames{"left",       "lost",          "no-answer", "cannot-listen",
                              "wrong-code", "other-version", "busy",      "bad-message",
                              "diverged",   "no-such-name"};
constexpr qint64 largestCount = 1'000'000'000;
constexpr int mostRowsAtOnce = 4;

QString asQString(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QString asBase64(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toBase64());
}

struct FieldWriter {
    QJsonObject operator()(const Announcement& host) const {
        return {{"version", host.version},
                {"name", host.name},
                {"game", asQString(nameOf(host.rules))},
                {"port", host.port}};
    }
    QJsonObject operator()(const Hello& hello) const {
        return {{"version", hello.version},
                {"session", asBase64(hello.session)},
                {"point", asBase64(hello.point)},
                {"resumes", hello.resumes}};
    }
    QJsonObject operator()(const Challenge& challenge) const {
        return {{"version", challenge.version}, {"point", asBase64(challenge.point)}};
    }
    QJsonObject operator()(const Introduction& guest) const {
        return {
            {"name", guest.name}, {"token", asBase64(guest.token)}, {"received", guest.received}};
    }
    QJsonObject operator()(const Welcome& welcome) const {
        return {{"name", welcome.name}, {"received", welcome.received}};
    }
    QJsonObject operator()(const Heartbeat& beat) const { return {{"received", beat.received}}; }
    QJsonObject operator()(const Goodbye& goodbye) const {
        return {{"reason", reasonNames[int(goodbye.reason)]}, {"version", goodbye.version}};
    }
    QJsonObject operator()(const WantMatch& /*want*/) const { return {}; }
    QJsonObject operator()(const StartMatch& start) const {
        QJsonObject values;
        for (const Option& option : start.setup.options()) {
            if (start.setup.has(option.key))
                values[asQString(option.key.text)] = asQString(start.setup.textOf(option.key));
        }
        return {{"setup", values}};
    }
    QJsonObject operator()(const ReadyForRound& ready) const { return {{"round", ready.round}}; }
    QJsonObject operator()(const SeatFrame& frame) const {
        return {{"round", frame.round},
                {"held", asQString(spell(frame.held))},
                {"garbage", frame.garbage},
                {"check", qint64{frame.check}}};
    }
    QJsonObject operator()(const ProfileCard& card) const {
        return {{"name", asQString(card.name)}, {"power", card.power}};
    }
};

template <class Value>
Value required(const std::optional<Value>& value) {
    if (!value)
        throw BadInput({"a field is missing or wrong"});
    return *value;
}

qint64 numberIn(const QJsonValue& value, qint64 most) {
    const qint64 number = value.toInteger(-1);
    return required(number >= 0 && number <= most ? std::optional(number) : std::nullopt);
}

int countIn(const QJsonValue& value) {
    return int(numberIn(value, largestCount));
}

QByteArray bytesIn(const QJsonValue& value) {
    constexpr qsizetype longest = 32;
    return QByteArray::fromBase64(value.toString().toLatin1()).left(longest);
}

Setup setupIn(const QJsonObject& values) {
    Setup setup;
    setup.setText(keys::game.text, values["game"].toString("nes").toStdString());
    for (const QString& key : values.keys()) {
        if (key != "game")
            setup.setText(key.toStdString(), values[key].toString().toStdString());
    }
    validate(setup);
    return required(setup == linkTermsOf(setup) ? std::optional(setup) : std::nullopt);
}

/// Throws BadInput. No field of a hello or a goodbye is required: any two versions must be able to
/// read those, so that each can name the other's version when it refuses.
std::optional<LinkMessage> messageIn(const QJsonObject& fields) {
    const QString type = fields["type"].toString();
    if (type == "frame")
        return SeatFrame{countIn(fields["round"]),
                         required(buttonsFrom(fields["held"].toString().toStdString())),
                         std::uint8_t(numberIn(fields["garbage"], mostRowsAtOnce)),
                         std::uint32_t(numberIn(fields["check"], 0xFFFF'FFFF))};
    if (type == "heartbeat")
        return Heartbeat{countIn(fields["received"])};
    if (type == "ready")
        return ReadyForRound{countIn(fields["round"])};
    if (type == "want")
        return WantMatch{};
    if (type == "start")
        return StartMatch{setupIn(fields["setup"].toObject())};
    const QString name = plainName(fields["name"].toString());
    const QString version = plainName(fields["version"].toString());
    if (type == "welcome")
        return Welcome{name, countIn(fields["received"])};
    if (type == "profile" && !name.isEmpty())
        return ProfileCard{name.toStdString(),
                           int(numberIn(fields["power"], ProfileCard::mostPower))};
    if (type == "announce")
        return Announcement{version, name, ruleSetNamed(fields["game"].toString().toStdString()),
                            quint16(numberIn(fields["port"], 0xFFFF))};
    if (type == "hello")
        return Hello{version, bytesIn(fields["session"]), bytesIn(fields["point"]),
                     fields["resumes"].toBool()};
    if (type == "challenge")
        return Challenge{version, bytesIn(fields["point"])};
    if (type == "introduction")
        return Introduction{name, bytesIn(fields["token"]), countIn(fields["received"])};
    if (type == "goodbye")
        return Goodbye{
            EndReason(std::max<qsizetype>(reasonNames.indexOf(fields["reason"].toString()), 0)),
            version};
    return std::nullopt;
}

} // namespace

QByteArray encode(const LinkMessage& message) {
    QJsonObject fields = std::visit(FieldWriter{}, message);
    fields["type"] = typeNames[qsizetype(message.index())];
    return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<LinkMessage> decode(const QByteArray& line) {
    if (line.size() > longestMessage)
        return std::nullopt;
    try {
        return messageIn(QJsonDocument::fromJson(line).object());
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

QString plainName(const QString& name) {
    std::u32string kept;
    for (const char32_t character : name.simplified().toUcs4()) {
        // Marks that turn the text's direction are not printable either.
        if (QChar::isPrint(character) && character != QChar::ReplacementCharacter &&
            kept.size() < longestName)
            kept += character;
    }
    return QString::fromStdU32String(kept).simplified();
}

Setup linkTermsOf(const Setup& setup) {
    const MatchTerms& terms = matchTermsOf(setup.rules());
    Setup allowed{{keys::game, setup.rules()}, {keys::versus, Opponent::Link}};
    for (const AnyKey key : std::initializer_list<AnyKey>{
             terms.handicap, terms.rivalHandicap, keys::firstTo, keys::seed, keys::seedDrawn,
             keys::region, keys::lineCap, keys::dasOnly, keys::scoring, keys::rng,
             keys::frameCounter, keys::spawnCount}) {
        if (setup.has(key))
            allowed.setText(key.text, setup.textOf(key));
    }
    return allowed;
}

} // namespace rightwell::net
