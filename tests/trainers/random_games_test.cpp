#include "drills/line_cap.h"
#include "drills/piece_list.h"
#include "drills/seed.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "games/match_terms.h"
#include "replay/snapshot.h"
#include "setup/game_options.h"
#include "setup/option_values.h"
#include "setup/text.h"
#include "support/suite.h"

#include <random>
#include <set>

namespace rightwell::testing {

/// Random set-ups under random buttons. The sanitizers look for what the assertions cannot see.
class RandomGamesTest : public QObject {
    Q_OBJECT

    // The standard distributions differ between libraries, and the games must not.
    int below(std::int64_t count) { return int(m_random() % count); }

    std::string anyBoard() {
        Well well;
        const int gaps = 2 + below(30);
        for (int i = below(Well::rows) * Well::columns; i < Well::size; ++i)
            well.cells[i] = below(gaps) == 0 ? Block::None : Block::Framed;
        return toHexRows(well);
    }

    std::string anyValue(const Option& option) {
        if (const auto range = option.range) {
            const std::int64_t steps = (range->most - range->least) / range->step;
            const std::int64_t chosen = below(4) == 0 ? below(2) * steps : below(steps + 1);
            return std::to_string(range->least + chosen * range->step);
        }
        if (!option.choices.empty())
            return std::string(option.choices[below(std::ssize(option.choices))].value);
        if (option.key == keys::rng)
            return text::spellHex(below(8) == 0 ? below(2) : below(0x10000), 4);
        if (option.key == keys::seed)
            return Seed::draw(std::uint32_t(m_random()));
        if (option.key == keys::board)
            return anyBoard();
        if (option.key == keys::pieces)
            return std::string(1 + below(9), pieceLetters[below(pieceKinds)]);
        if (option.key == keys::lineCap)
            return LineCap::spell({below(2) == 0, 10 * below(2), LineCap::Effect(below(4))});
        if (option.key == keys::takeover)
            return "1 " + text::spellHex(below(0x10000), 4);
        return {};
    }

    /// Adds options one by one, and keeps each that goes with those before it.
    Setup anySetup() {
        Setup setup;
        setup.set(keys::startLevel, below(2) == 0 ? 18 : below(256));
        if (below(3) == 0)
            setup.set(keys::board, anyBoard());
        for (int tries = below(30); tries > 0; --tries) {
            const Option& option = allOptions()[below(std::ssize(allOptions()))];
            const bool forOneOnTheNes = option.key != keys::game && option.key != keys::versus &&
                                        option.key != keys::ghostScore;
            const std::string value =
                option.role != Role::Note && forOneOnTheNes ? anyValue(option) : "";
            if (value.empty())
                continue;
            Setup wider = setup;
            wider.setText(option.key.text, value);
            if (isValid(wider))
                setup = wider;
        }
        return setup;
    }

    static bool isValid(const Setup& setup) {
        try {
            validate(setup);
            return true;
        } catch (const BadInput&) {
            return false;
        }
    }

    std::vector<Buttons> anyButtons() {
        std::vector<Buttons> inputs;
        while (inputs.size() < 1500) {
            const Buttons held = below(3) == 0 ? Buttons::fromBits(std::uint8_t(below(128)))
                                               : Buttons{Button(below(7))};
            inputs.insert(inputs.end(), 1 + below(below(4) == 0 ? 30 : 3), held);
            // Start comes in pairs, or most of a game would be spent paused.
            if (below(100) == 0)
                inputs.insert(inputs.end(), {Buttons{Button::Start}, {}, Buttons{Button::Start}});
        }
        return inputs;
    }

    /// Empty if the frame could be drawn and stored.
    static std::string faultIn(const Snapshot& snapshot) {
        if (snapshot.view.score < 0 || snapshot.figures.score < snapshot.figures.startScore)
            return "a negative score";
        if (snapshot.view.level < 0 || snapshot.view.level > nes::highestLevel)
            return "no such level";
        for (const Remark& remark : snapshot.remarks) {
            if (remark.value.filledIn().find('%') != std::string::npos)
                return "a remark that is not filled in";
        }
        return {};
    }

    std::mt19937 m_random{2026};

private slots:
    void everyGameRunsAndReadsBack() {
        std::set<std::string_view> tried;
        int gamesWithLines = 0;
        for (int round = 0; round < 1000; ++round) {
            const Replay replay{anySetup(), anyButtons()};
            const std::string header = writeReplay({replay.setup, {}});
            Playthrough live(replay.setup);
            for (const Buttons held : replay.inputs) {
                const Events events = live.step(held);
                if (events.has(Event::Locked) || events.rows > 0 || live.game().frame() % 64 == 0) {
                    const QString fault = QString::fromStdString(faultIn(snapshotOf(live)));
                    QVERIFY2(fault.isEmpty(), qPrintable(fault + " in " + header.c_str()));
                }
            }
            const Replay read = readReplay(writeReplay(replay));
            QVERIFY2(read == replay, header.c_str());
            const Playthrough again(read);
            QVERIFY2(again.game() == live.game(), header.c_str());
            QVERIFY2(again.figures() == live.figures(), header.c_str());

            gamesWithLines += live.figures().lines > live.figures().startLines ? 1 : 0;
            for (const Option& option : allOptions()) {
                if (replay.setup.has(option.key))
                    tried.insert(option.key.text);
            }
        }
        QVERIFY2(gamesWithLines >= 50, QByteArray::number(gamesWithLines));
        for (const Option& option : allOptions())
            QVERIFY2(!option.teaches || tried.contains(option.key.text), option.label);
    }
};

RIGHTWELL_TEST(RandomGamesTest)

} // namespace rightwell::testing

#include "random_games_test.moc"
