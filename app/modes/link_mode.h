#pragma once

#include "link/host.h"
#include "link/link_play.h"
#include "modes/round_report.h"

namespace rightwell {

/// Matches against a friend over a link, from the wait for the other side to the last rematch. Its
/// sockets are open for as long as it lives, and no longer.
class LinkMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(LinkMode)

public:
    /// With `hosted`, it listens at `address` and offers that match. Without, it calls `address`.
    /// A profile that the player keeps goes into `settings`.
    LinkMode(const PlayContext& context, Settings& settings, const net::Address& address,
             const QString& code, const std::optional<Setup>& hosted);

    std::optional<Attempt> nextAttempt() override;
    Terms terms() const override;
    void attemptEnded(const LiveGame& game) override;
    void show(PlayDisplay& display, const LiveGame* game) override;
    Request afterFrame(Buttons held, const LiveGame* game) override;

    /// Null for a guest.
    const net::Host* host() const { return m_host; }

private:
    class Source;

    void sendProfile();
    void poll();
    std::optional<Attempt> beginMatch();
    void showLobby(PlayDisplay& display) const;
    void showMatch(PlayDisplay& display, const LiveGame& game);
    void composeResult();
    Result::Choice keepProfile(const ProfileCard& card);

    PlayContext m_context;
    Settings& m_settings;
    net::Address m_address;
    Setup m_setup; ///< Of the match under way, or of the one that is waited for.
    std::unique_ptr<net::Link> m_link;
    const net::Host* m_host = nullptr;
    net::LinkPlay m_play;
    QTimer m_pollAtResult; ///< Keeps the link alive on the result, where no frames run.
    RoundReport m_report;
    Buttons m_held;
    bool m_saysReady = false;          ///< The player said "ready" before the match was agreed.
    bool m_hasFriendForgotten = false; ///< The friend's program restarted, and lost the match.
    bool m_isCutShort = false;
    bool m_hasStoredGame = false;
    std::optional<Verdict> m_verdict; ///< Without the last round's report.
};

} // namespace rightwell
