#include "modes/link_mode.h"

#include "link/guest.h"
#include "modes/fresh_attempt.h"
#include "modes/link_words.h"
#include "modes/match_mode.h"
#include "settings/profiles.h"
#include "text/words.h"

namespace rightwell {
namespace {

constexpr Buttons readyButtons{Button::A, Button::Start};

/// What a guest sees until the host has said what the match is.
Setup unknownMatch() {
    return {{keys::versus, Opponent::Link},
            {keys::seed, "123456"},
            {keys::startLevel, 18},
            {keys::rivalLevel, 18}};
}

/// A sign's letters shrink to fit its longest line, and an IPv6 address would make them too small.
QString onShortLines(QString address) {
    constexpr qsizetype longestLine = 24;
    if (address.size() > longestLine)
        address.insert(address.lastIndexOf(':', address.size() / 2) + 1, '\n');
    return address;
}

} // namespace

class LinkMode::Source : public InputSource {
public:
    explicit Source(LinkMode& mode) : m_mode(mode) {}

    Frames step(const Match& /*match*/, Buttons held) override {
        m_mode.poll();
        LinkedMatch::Step step = m_mode.m_play.step(held);
        return {std::move(step.settled), step.events};
    }

private:
    LinkMode& m_mode;
};

LinkMode::LinkMode(const PlayContext& context, Settings& settings, const net::Address& address,
                   const QString& code, const std::optional<Setup>& hosted)
    : m_context(context), m_settings(settings), m_address(address),
      m_setup(hosted ? net::linkTermsOf(*hosted) : unknownMatch()),
      m_play([this](const net::LinkMessage& message) { m_link->send(message); },
             hosted ? net::LinkPlay::DrawMatch([terms = m_setup, &random = context.random] {
                 return freshAttempt({terms, {}}, {}, nullptr, random).setup;
             })
                    : nullptr),
      m_report([this] { composeResult(); }) {
    const net::Identity self{net::plainName(settings.playerName)};
    const auto now = [&clock = context.clock] { return clock.now(); };
    if (hosted) {
        auto host = std::make_unique<net::Host>(address, code, hosted->rules(), self, now);
        m_host = host.get();
        m_link = std::move(host);
    } else {
        m_link = std::make_unique<net::Guest>(address, code, self, now);
    }
    sendProfile();
    m_pollAtResult.setInterval(100);
    QObject::connect(&m_pollAtResult, &QTimer::timeout, [this] {
        const bool wanted = m_play.rivalWantsMatch();
        poll();
        if (m_link->end() || m_play.rivalWantsMatch() != wanted)
            composeResult();
    });
}

Mode::Terms LinkMode::terms() const {
    return {.rate = frameRateOf(m_setup),
            .runsGame = !m_isCutShort,
            .allowsRetry = result() && !m_link->end(),
            .canStandStill = false};
}

void LinkMode::sendProfile() {
    if (m_settings.sentProfile <= 0)
        return;
    ProfileCard card =
        Profiles::cardOf(m_settings, m_context.history.logbook(), m_settings.sentProfile);
    card.name = net::plainName(toQString(card.name)).toStdString();
    if (!card.name.empty())
        m_link->send(card);
}

void LinkMode::poll() {
    m_link->poll([this](const net::LinkMessage& message) { return m_play.hear(message); });
    if (m_link->takeFreshStart()) {
        m_hasFriendForgotten = true;
        sendProfile();
        m_play.startAfresh();
    }
}

std::optional<Attempt> LinkMode::nextAttempt() {
    m_pollAtResult.stop();
    m_verdict.reset();
    m_report.clear();
    m_hasStoredGame = m_saysReady = m_isCutShort = false;
    m_held = m_context.seats.host().held(); // the press that led here is not a new one
    m_play.wantMatch();
    return std::nullopt;
}

std::optional<Attempt> LinkMode::beginMatch() {
    const std::optional<Setup> setup = m_play.takeNewMatch();
    if (!setup)
        return std::nullopt;
    m_hasFriendForgotten = false;
    m_setup = *setup;
    m_setup.set(keys::rivalName, m_link->rivalName().toStdString());
    if (m_saysReady)
        m_play.match()->sayReady();
    return Attempt{
        .start = {m_setup, {}}, .rival = std::make_shared<Source>(*this), .isDrawn = true};
}

Mode::Request LinkMode::afterFrame(Buttons held, const LiveGame* game) {
    if (result())
        return {};
    if (game) {
        m_report.follow(*game);
    } else {
        m_saysReady =
            m_saysReady || (held.without(std::exchange(m_held, held)) & readyButtons).any();
        poll();
    }
    if (!m_link->end() && !(game && m_hasFriendForgotten))
        return {.next = game ? std::nullopt : beginMatch()};
    m_isCutShort = true;
    composeResult();
    return {.interruptsGame = true};
}

void LinkMode::attemptEnded(const LiveGame& game) {
    m_report.follow(game);
    m_hasStoredGame = true;
    m_verdict = Verdict::ofMatch(game, m_context.history.logbook());
    composeResult();
}

void LinkMode::composeResult() {
    if (!m_verdict && !m_isCutShort)
        return;
    const std::optional<net::Link::End>& end = m_link->end();
    Result result{m_verdict.value_or(Verdict{}), end ? QString() : tr("Rematch"), m_hasStoredGame,
                  /*backIsDefault=*/end.has_value()};
    Verdict& verdict = result.verdict;
    if (m_isCutShort) {
        verdict.title = end ? LinkWords::title(end->reason) : tr("Your friend is back");
        verdict.lesson = end ? LinkWords::explain(*end)
                             : tr("Their Rightwell was started again, so that match cannot go on.");
        if (m_hasStoredGame)
            verdict.session = tr("The match so far is in your history.");
    } else {
        m_report.addTo(verdict);
        verdict.praise = end                        ? LinkWords::title(end->reason)
                         : m_play.rivalWantsMatch() ? tr("Your friend wants a rematch.")
                                                    : QString();
    }
    if (const std::optional<ProfileCard>& card = m_play.rivalProfile())
        result.choices << keepProfile(*card);
    if (end)
        m_pollAtResult.stop();
    else
        m_pollAtResult.start();
    setResult(result);
}

Result::Choice LinkMode::keepProfile(const ProfileCard& card) {
    if (Profiles::visitor(m_settings, card.name) == card)
        return {tr("Profile kept"), {}};
    return {.name = tr("Keep profile %1").arg(toQString(card.name)),
            .choose =
                [this, card] {
                    Profiles::keepVisitor(m_settings, card);
                    composeResult();
                },
            .stays = true};
}

void LinkMode::show(PlayDisplay& display, const LiveGame* game) {
    display.leaveMeaning = tr("give up the match");
    if (game)
        showMatch(display, *game);
    else
        showLobby(display);
    // A heartbeat or two may be late without anything being wrong.
    if (const net::Time silence = m_link->silence();
        silence > std::chrono::seconds(1) && !result()) {
        const auto left =
            std::chrono::ceil<std::chrono::seconds>(net::Link::longestSilence - silence);
        display.seatTitle[1] = tr("NO SIGNAL");
        display.seatHelp[1] = tr("waiting %1 s more").arg(left.count());
    }
}

void LinkMode::showMatch(PlayDisplay& display, const LiveGame& game) {
    const Match& referee = *game.playthrough().match();
    m_report.show(display, referee);
    if (referee.status().stage == Match::Stage::Ready)
        display.seatHelp[0] = MatchMode::helpFor(m_context, 0, referee.status().ready[0]);
    if (game.over() || !display.game || !display.game->match)
        return;
    // Each board is shown as far as it is known, and so the player's own never waits.
    const LinkedMatch& match = *m_play.match();
    display.game->view = match.game(0).view();
    display.game->match->rival = match.game(1).view();
    display.game->match->rowsComing = {match.game(0).rowsComing(), match.game(1).rowsComing()};
}

void LinkMode::showLobby(PlayDisplay& display) const {
    Snapshot lobby = snapshotOf(Playthrough(m_setup));
    if (lobby.match)
        lobby.match->status.ready[0] = m_saysReady;
    display.game = lobby;
    display.caption = Words::drill(m_setup);
    if (result()) {
        display.seatTitle.fill(tr("NO SIGNAL"));
        return;
    }
    display.seatHelp[0] = MatchMode::helpFor(m_context, 0, m_saysReady);
    if (m_link->hasMet())
        return;
    if (!m_host) {
        display.seatTitle[1] = tr("CALLING");
        display.seatHelp[1] = m_address.text();
        return;
    }
    constexpr qsizetype mostShown = 4;
    QStringList lines{tr("Tell your friend this code"), tr("and this address:")};
    for (const net::Address& address : m_host->addresses().mid(0, mostShown))
        lines << onShortLines(address.text());
    if (const auto& refusal = m_host->lastRefusal())
        lines << QString() << LinkWords::ofRefusal(*refusal);
    display.seatTitle[1] = m_host->code();
    display.seatHelp[1] = lines.join('\n');
}

} // namespace rightwell
