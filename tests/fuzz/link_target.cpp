#include "drills/line_cap.h"
#include "files/decoded_text.h"
#include "fuzz/targets.h"
#include "games/profile_card.h"
#include "link/handshake.h"
#include "link/link_play.h"
#include "link/message_reader.h"
#include "replay/rounds.h"

namespace rightwell::fuzz {
namespace {

/// Hears the input as a host or as a guest would, and plays a few frames after each message.
void hearAs(std::string_view input, const net::LinkPlay::DrawMatch& draw) {
    net::LinkPlay play([](const net::LinkMessage&) {}, draw);
    play.wantMatch();
    net::MessageReader reader;
    reader.add(QByteArray(input.data(), std::ssize(input)));
    Replay replay;
    std::string name;
    while (const auto message = reader.next({})) {
        require(net::decode(net::encode(*message)) == message, "what is written is read back");
        if (const auto* hello = std::get_if<net::Hello>(&*message)) {
            if (auto host = net::HostHandshake::answering(*hello, "CODE", net::thisVersion))
                require(!host->keys.cipher.open(QByteArray::fromStdString(std::string(input))),
                        "nothing opens without the key");
        }
        if (const auto* guest = std::get_if<net::Introduction>(&*message))
            name = guest->name.toStdString();
        // The link itself takes the messages that are not of play.
        if (message->index() < net::LinkMessage(net::WantMatch{}).index())
            continue;
        if (play.hear(*message))
            break;
        if (const auto setup = play.takeNewMatch()) {
            replay = {*setup, {}};
            replay.setup.set(keys::rivalName, name);
            play.match()->sayReady();
        }
        const int frames = std::holds_alternative<net::ReadyForRound>(*message) ? 100 : 1;
        for (int frame = 0; play.match() && frame < frames; ++frame) {
            for (const MatchInput& settled : play.step({}).settled)
                replay.append(settled);
        }
    }
    if (const auto& card = play.rivalProfile())
        require(readProfileCard(writeProfileCard(*card)).power == card->power,
                "a profile can be kept");
    requireReadBack(replay);
    roundsOf(replay);
}

Setup hostedMatch() {
    return {{"game", "gb"}, {"versus", "link"}};
}

void runLink(std::string_view input) {
    hearAs(input, {});
    hearAs(input, hostedMatch);
}

/// What a side says as it plays the beginning of a match.
std::string sideOf(const Setup& setup, bool hosts) {
    QByteArray said = net::encode(net::GuestHandshake("CODE", net::thisVersion, false).hello()) +
                      net::encode(net::Challenge{net::thisVersion, "point"}) +
                      net::encode(net::Introduction{"Anna", "token", 3}) +
                      net::encode(net::Welcome{"Bo", 0}) + net::encode(net::Heartbeat{1}) +
                      net::encode(ProfileCard{"Anna", 900});
    net::LinkPlay play([&said](const net::LinkMessage& message) { said += net::encode(message); },
                       hosts ? net::LinkPlay::DrawMatch([&setup] { return setup; }) : nullptr);
    play.wantMatch();
    play.hear(hosts ? net::LinkMessage(net::WantMatch{}) : net::StartMatch{setup});
    play.hear(net::ReadyForRound{0});
    play.match()->sayReady();
    for (int frame = 0; frame < 120; ++frame)
        play.step(frame % 3 == 0 ? Buttons{Button::Left} : Buttons{});
    return (said + net::encode(net::Goodbye{}) +
            net::encode(net::Announcement{"1", "Bo", RuleSet::Dx, 9}))
        .toStdString();
}

Inputs linkSeeds() {
    return {sideOf(hostedMatch(), false),
            sideOf({{"game", "dx"}, {"versus", "link"}, {"height", "5"}, {"seed", "77"}}, true),
            sideOf({{"versus", "link"},
                    {"seed", "A13BF9"},
                    {"start-level", "29"},
                    {"rival-level", "18"},
                    {"first-to", "1"},
                    {"region", "pal"},
                    {"rng", "1234"},
                    {keys::lineCap, LineCap::championship}},
                   true)};
}

void repeatOrDropALine(std::string& input, std::minstd_rand& random) {
    QByteArrayList lines = QByteArray::fromStdString(input).split('\n');
    const auto any = [&] { return qsizetype(random() % std::size_t(lines.size())); };
    if (lines.isEmpty())
        return;
    const QByteArray line = random() % 2 == 0 ? lines.at(any()) : lines.takeAt(any());
    if (!lines.isEmpty())
        lines.insert(any(), line);
    input = lines.join('\n').toStdString();
}

void runProfile(std::string_view input) {
    ProfileCard card;
    try {
        card = readProfileCard(textOf({input.data(), std::ssize(input)}));
    } catch (const BadInput& refusal) {
        requireClear(refusal);
        return;
    }
    require(readProfileCard(writeProfileCard(card)) == card, "what is written is read back");
    requireReadBack({{{"game", "dx"}, {"versus", "easy"}, {"rival-name", card.name}}, {}});
}

} // namespace

const Target linkTarget{"link", runLink, linkSeeds, [] { return replayTarget.words(); },
                        repeatOrDropALine};
const Target profileTarget{"profile", runProfile,
                           [] {
                               return Inputs{writeProfileCard({"Anna", 1200})};
                           },
                           [] {
                               return Inputs{"name: ", "power: ", "\r\n", "\xC2\xA0", "#"};
                           },
                           repeatOrDropALine};

} // namespace rightwell::fuzz
