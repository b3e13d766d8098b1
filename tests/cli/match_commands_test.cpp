#include "support/cli.h"
#include "support/conformance_cases.h"
#include "support/suite.h"

#include <QCryptographicHash>

namespace rightwell::testing {

class MatchCommandsTest : public QObject {
    Q_OBJECT

    static QString releasedMatch(const QString& rules) {
        return testFile("fixtures/version-1-" + rules + "-match.replay");
    }

private slots:
    /// The hashes are of what release 3304202 prints.
    void releasedMatchesPlayAsTheyDid() {
        for (const auto& match : {std::pair{"nes", "34673150261cff2e0dfa1b792b31512f"},
                                  {"gb", "f3c53f297ff5be4eff6328cf8ba8c375"},
                                  {"dx", "24c6599c73eb259866a494e76e9b721b"}}) {
            const Run run = cli({"trace", releasedMatch(match.first)});
            QCOMPARE(QCryptographicHash::hash(run.out, QCryptographicHash::Md5).toHex(),
                     match.second);
        }
    }

    void roundsGivesEachPlayersPartInEachRound() {
        const QJsonArray parts = cli({"rounds", "--json", releasedMatch("nes")}).json();
        const QJsonValue whole = cli({"stats", "--json", releasedMatch("nes")}).json().at(0);
        QCOMPARE(parts.size(), 4);
        for (int index = 0; index < parts.size(); ++index) {
            const QJsonValue part = parts[index];
            const bool won = part["score"].toInt() > parts[index ^ 1]["score"].toInt();
            QCOMPARE(part["round"].toInt(), index / 2 + 1);
            QCOMPARE(part["player"].toInt(), index % 2 + 1);
            QCOMPARE(part["won"].toBool(), won);
            QCOMPARE(part["cause"].toString() == "none", won);
        }
        QCOMPARE(parts[2]["score"].toInt(), whole["score"].toInt()); // player 1's last round
        VERIFY_CONTAINS(cli({"rounds", releasedMatch("dx")}).out, "Round 2: Player 2 wins");
    }

    void roundsGivesEachFigureALineOfItsOwn() {
        const QJsonArray parts = cli({"rounds", "--json", releasedMatch("nes")}).json();
        const QJsonValue last = cli({"stats", "--json", releasedMatch("nes")}).json().at(0);
        const QString text = QString(cli({"rounds", releasedMatch("nes")}).out).simplified();
        VERIFY_CONTAINS(text, QString("Tetrises %1 %2 ")
                                  .arg(parts[0]["tetrises"].toInt())
                                  .arg(parts[1]["tetrises"].toInt()));
        VERIFY_CONTAINS(text.section("Round 2", 1),
                        QString("Longest wait %1 ").arg(last["max_drought"].toInt()));
    }

    void aGameForOneHasNoRounds() {
        const Run run = cli({"rounds", testFile("fixtures/version-1.replay")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "version-1.replay");
        VERIFY_CONTAINS(run.errors, "no match");
    }
};

RIGHTWELL_TEST(MatchCommandsTest)

} // namespace rightwell::testing

#include "match_commands_test.moc"
