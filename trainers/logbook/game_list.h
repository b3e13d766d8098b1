#pragma once

#include "logbook/logged_game.h"

#include <iterator>
#include <memory>
#include <vector>

namespace rightwell {

/// A sequence of games that reads like a vector and is cheap to copy. The games lie in blocks that
/// copies share and that never change: a change makes a new block in place of an old one.
class GameList {
public:
    using Block = std::vector<LoggedGame>;
    /// Every block but the last has this many games.
    static constexpr std::size_t blockSize = 128;

    class Iterator {
    public:
        using iterator_category = std::random_access_iterator_tag;
        using value_type = LoggedGame;
        using difference_type = std::ptrdiff_t;
        using pointer = const LoggedGame*;
        using reference = const LoggedGame&;

        Iterator() = default;
        Iterator(const GameList* list, difference_type index) : m_list(list), m_index(index) {}

        reference operator*() const { return (*m_list)[std::size_t(m_index)]; }
        pointer operator->() const { return &**this; }
        reference operator[](difference_type n) const { return *(*this + n); }
        Iterator& operator+=(difference_type n) {
            m_index += n;
            return *this;
        }
        Iterator& operator-=(difference_type n) { return *this += -n; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return {m_list, m_index++}; }
        Iterator operator--(int) { return {m_list, m_index--}; }
        friend Iterator operator+(Iterator at, difference_type n) { return at += n; }
        friend Iterator operator+(difference_type n, Iterator at) { return at += n; }
        friend Iterator operator-(Iterator at, difference_type n) { return at -= n; }
        friend difference_type operator-(Iterator a, Iterator b) { return a.m_index - b.m_index; }
        bool operator==(const Iterator& other) const { return m_index == other.m_index; }
        auto operator<=>(const Iterator& other) const { return m_index <=> other.m_index; }

    private:
        const GameList* m_list = nullptr;
        difference_type m_index = 0;
    };

    std::size_t size() const;
    bool empty() const { return m_blocks.empty(); }
    const LoggedGame& operator[](std::size_t index) const {
        return (*m_blocks[index / blockSize])[index % blockSize];
    }
    const LoggedGame& at(std::size_t index) const {
        return m_blocks.at(index / blockSize)->at(index % blockSize);
    }
    const LoggedGame& front() const { return m_blocks.front()->front(); }
    const LoggedGame& back() const { return m_blocks.back()->back(); }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, std::ptrdiff_t(size())}; }
    auto rbegin() const { return std::reverse_iterator(end()); }
    auto rend() const { return std::reverse_iterator(begin()); }

    void set(std::size_t index, LoggedGame game);
    void append(LoggedGame game);
    /// Adds a block after full ones. If `earlier` has an equal block in that place, it is shared.
    void appendBlock(Block block, const GameList& earlier);

private:
    std::vector<std::shared_ptr<const Block>> m_blocks;
};

} // namespace rightwell
