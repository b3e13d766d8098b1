#include "games/match.h"

#include "setup/text.h"

namespace rightwell {
namespace {

constexpr int framesOfCountIn = 90;
constexpr int framesAfterRound = 180;
constexpr int handheldWins = 4;

Setup setupOfRound(Setup setup, int round, int seat) {
    const bool isNes = setup.rules() == RuleSet::Nes;
    const std::string_view given = setup.value("seed");
    handheld::Dice dice(isNes ? text::toHex(given, 6).value_or(0)
                              : std::uint32_t(text::toNumber(given).value_or(0)));
    if (round > 0) {
        dice.discard(unsigned(round) - 1);
        setup.set("seed", isNes ? Seed::draw(dice()) : std::to_string(dice()));
    }
    if (seat == 1 && isNes)
        setup.set("start-level", setup.number("rival-level"));
    else if (seat == 1)
        setup.set("height", setup.number("rival-height"));
    return setup;
}

} // namespace

Setup Match::roundSetup() const {
    return setupOfRound(m_setup, m_round, 0);
}

Options Match::options(RuleSet rules) {
    Options options{{.key = "versus",
                     .label = TRANSLATABLE("Rules", "Opponent"),
                     .choices = {{"player", TRANSLATABLE("Rules", "a second player")}}}};
    if (rules == RuleSet::Nes) {
        options.push_back({.key = "rival-level",
                           .label = TRANSLATABLE("Rules", "Player 2's level"),
                           .fallback = "0",
                           .range = Range{0, nes::highestLevel}});
        options.push_back({.key = "first-to",
                           .label = TRANSLATABLE("Rules", "Wins needed"),
                           .fallback = "3",
                           .range = Range{1, 7}});
        return options;
    }
    options.push_back({.key = "rival-height",
                       .label = TRANSLATABLE("Rules", "Opponent's height"),
                       .fallback = "0",
                       .range = Range{0, 5}});
    if (rules == RuleSet::GameBoy)
        return options;
    options.front().choices.insert(options.front().choices.end(),
                                   {{"easy", TRANSLATABLE("Rules", "easy computer")},
                                    {"normal", TRANSLATABLE("Rules", "normal computer")},
                                    {"hard", TRANSLATABLE("Rules", "hard computer")}});
    // Says where the difficulty came from. `versus` alone decides it.
    options.push_back({.key = "rival-profile",
                       .label = TRANSLATABLE("Rules", "Modelled on"),
                       .role = Role::Note,
                       .fallback = "0",
                       .choices = {{"0", TRANSLATABLE("Rules", "nobody")},
                                   {"1", TRANSLATABLE("Rules", "profile 1")},
                                   {"2", TRANSLATABLE("Rules", "profile 2")},
                                   {"3", TRANSLATABLE("Rules", "profile 3")}}});
    return options;
}

void Match::validate(const Setup& setup) {
    const auto refuseAny = [&setup](std::initializer_list<const char*> keys, const char* why) {
        for (const char* key : keys) {
            if (setup.has(key))
                throw BadInput({why, {key}}, key);
        }
    };
    if (!setup.has("versus")) {
        refuseAny({"rival-level", "rival-height", "rival-profile", "first-to"},
                  TRANSLATABLE("Rules", "%1 makes sense only in a match"));
        return;
    }
    const char* notInMatch = TRANSLATABLE("Rules", "a match cannot have %1");
    refuseAny({"mode", "takeover", "qualifier-minutes"}, notInMatch);
    if (setup.rules() != RuleSet::Nes)
        refuseAny({"start-level", "heart", "level-20", "board", "pieces"}, notInMatch);
    else if (!setup.has("seed"))
        throw BadInput({TRANSLATABLE("Rules", "a match needs a seed, so that both players get the "
                                              "same pieces")},
                       "versus");
}

Match::Match(const Setup& setup) : m_setup(setup), m_games(gamesOfRound()) {
    m_status.winsNeeded = setup.rules() == RuleSet::Nes ? setup.number("first-to") : handheldWins;
}

std::array<Game, 2> Match::gamesOfRound() const {
    return {Game(setupOfRound(m_setup, m_round, 0)), Game(setupOfRound(m_setup, m_round, 1))};
}

std::array<Events, 2> Match::step(std::array<Buttons, 2> held) {
    ++m_frame;
    const std::array pressed{held[0].without(m_held[0]), held[1].without(m_held[1])};
    m_held = held;
    std::array<Events, 2> events{};
    switch (m_status.stage) {
    case Stage::Ready: awaitPlayers(pressed); break;
    case Stage::CountIn:
        if (--m_status.framesLeft == 0)
            m_status.stage = Stage::Playing;
        break;
    case Stage::Playing:
        if (pressed[0].has(Button::Start) && !m_setup.has("no-pause")) {
            m_status.paused = !m_status.paused;
            events[0].add(Event::PauseToggled);
        } else if (!m_status.paused) {
            events = play(held);
        }
        break;
    case Stage::RoundOver:
    case Stage::Over:
        for (Game& game : m_games) {
            if (game.over())
                game.step({}); // for its curtain
        }
        if (!over() && --m_status.framesLeft == 0) {
            ++m_round;
            m_games = gamesOfRound();
            m_status = {
                .wins = m_status.wins, .winsNeeded = m_status.winsNeeded, .roundWinner = {}};
        }
        break;
    }
    return events;
}

void Match::awaitPlayers(std::array<Buttons, 2> pressed) {
    for (const int seat : {0, 1}) {
        if ((pressed[seat] & Buttons{Button::A, Button::Start}).any())
            m_status.ready[seat] = true;
    }
    if (m_status.ready[0] && m_status.ready[1]) {
        m_status.stage = Stage::CountIn;
        m_status.framesLeft = framesOfCountIn;
    }
}

std::array<Events, 2> Match::play(std::array<Buttons, 2> held) {
    std::array<Events, 2> events{};
    for (const int seat : {0, 1})
        events[seat] = m_games[seat].step(held[seat].without({Button::Start}));
    // Only once both have moved, so that neither seat gets its garbage a frame sooner.
    for (const int seat : {0, 1}) {
        const int sent = handheld::Attacks::sentBy(events[seat].rows);
        if (events[seat].has(Event::Scored) && sent > 0)
            m_games[1 - seat].receive(sent);
    }
    judgeRound();
    return events;
}

void Match::judgeRound() {
    if (!m_games[0].over() && !m_games[1].over())
        return;
    // On the NES the higher score is ahead. Elsewhere a finish beats playing on, and that a
    // top-out.
    const auto merit = [](const Game& game) -> std::int64_t {
        const Standing standing = game.standing();
        return game.nes() ? standing.score : standing.won ? 2 : game.over() ? 0 : 1;
    };
    const std::int64_t lead = merit(m_games[0]) - merit(m_games[1]);
    const int behind = lead > 0 ? 1 : 0;
    // A player who is still alive may chase a score down.
    const bool chaseGoesOn =
        m_games[0].nes() &&
        (lead == 0 ? !m_games[0].over() || !m_games[1].over() : !m_games[behind].over());
    if (!chaseGoesOn)
        endRound(lead == 0 ? std::nullopt : std::optional(1 - behind));
}

void Match::endRound(std::optional<int> winner) {
    m_status.roundWinner = winner;
    m_status.framesLeft = framesAfterRound;
    const bool decided = winner && ++m_status.wins[*winner] == m_status.winsNeeded;
    m_status.stage = decided ? Stage::Over : Stage::RoundOver;
}

} // namespace rightwell
