#include "logbook/game_list.h"

namespace rightwell {

static_assert(std::random_access_iterator<GameList::Iterator>);

std::size_t GameList::size() const {
    return empty() ? 0 : (m_blocks.size() - 1) * blockSize + m_blocks.back()->size();
}

void GameList::set(std::size_t index, LoggedGame game) {
    auto block = std::make_shared<Block>(*m_blocks[index / blockSize]);
    (*block)[index % blockSize] = std::move(game);
    m_blocks[index / blockSize] = std::move(block);
}

void GameList::append(LoggedGame game) {
    auto block = std::make_shared<Block>();
    block->reserve(size() % blockSize + 1);
    if (size() % blockSize != 0) {
        block->assign(m_blocks.back()->begin(), m_blocks.back()->end());
        m_blocks.pop_back();
    }
    block->push_back(std::move(game));
    m_blocks.push_back(std::move(block));
}

void GameList::appendBlock(Block block, const GameList& earlier) {
    const std::size_t place = m_blocks.size();
    if (place < earlier.m_blocks.size() && *earlier.m_blocks[place] == block)
        m_blocks.push_back(earlier.m_blocks[place]);
    else
        m_blocks.push_back(std::make_shared<Block>(std::move(block)));
}

} // namespace rightwell
