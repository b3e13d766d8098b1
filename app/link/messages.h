#pragma once

#include "games/linked_match.h"
#include "games/profile_card.h"

#include <QString>

/// What two programs say to each other over a link. docs/contributing/link-protocol.md has the
/// order in which they say it.
namespace rightwell::net {

/// Two programs play only if this is the same. Raise its last number with any change to the
/// messages, or to the rules of a match.
inline constexpr const char* thisVersion = RIGHTWELL_VERSION " (link 2)";
inline constexpr int longestName = 20;
inline constexpr int longestMessage = 1024; ///< In bytes.

enum class EndReason : std::uint8_t {
    Left,
    Lost,
    NoAnswer,
    CannotListen,
    WrongCode,
    OtherVersion,
    Busy,
    BadMessage,
    Diverged,
    NoSuchName,
};

/// A host makes itself known on the local network.
struct Announcement {
    QString version;
    QString name;
    RuleSet rules = RuleSet::Nes;
    quint16 port = 0;
    bool operator==(const Announcement&) const = default;
};

/// A guest's first words on each connection, in the clear.
struct Hello {
    QString version;
    QByteArray session = {};
    QByteArray point = {};
    bool resumes = false; ///< Whether the guest has been let in before.
    bool operator==(const Hello&) const = default;
};

/// The host's answer, and the last message in the clear.
struct Challenge {
    QString version;
    QByteArray point;
    bool operator==(const Challenge&) const = default;
};

/// The first sealed message, by which the guest proves that it has the keys.
struct Introduction {
    QString name;
    QByteArray token; ///< Tells a guest that is reconnecting from one that has restarted.
    int received = 0;
    bool operator==(const Introduction&) const = default;
};

struct Welcome {
    QString name;
    int received = 0;
    bool operator==(const Welcome&) const = default;
};

/// Says how many of the messages of play have arrived, and that the sender is still there.
struct Heartbeat {
    int received = 0;
    bool operator==(const Heartbeat&) const = default;
};

struct Goodbye {
    EndReason reason = EndReason::Left;
    QString version = {};
    bool operator==(const Goodbye&) const = default;
};

// The messages of play are these, `SeatFrame` and `ProfileCard`. Each arrives once and in order,
// whatever becomes of the connection.

struct WantMatch {
    bool operator==(const WantMatch&) const = default;
};

struct StartMatch {
    Setup setup; ///< From the host's seat.
    bool operator==(const StartMatch&) const = default;
};

struct ReadyForRound {
    int round = 0;
    bool operator==(const ReadyForRound&) const = default;
};

using LinkMessage =
    std::variant<Announcement, Hello, Challenge, Introduction, Welcome, Heartbeat, Goodbye,
                 WantMatch, StartMatch, ReadyForRound, SeatFrame, ProfileCard>;

/// One line of JSON, with its line feed.
QByteArray encode(const LinkMessage& message);
/// None for anything but a well-formed message.
std::optional<LinkMessage> decode(const QByteArray& line);

/// One short line of printable characters.
QString plainName(const QString& name);
/// A match over a link, with only those of `setup`'s options that a host may choose for both.
Setup linkTermsOf(const Setup& setup);

} // namespace rightwell::net
