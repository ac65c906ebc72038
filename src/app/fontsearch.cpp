#include "app/fontsearch.h"

#include <QFontDatabase>

FontSearch::FontSearch()
    : m_search(std::async(std::launch::async, [go = m_go.get_future()] {
        go.wait();
        QFontDatabase::families();
    }))
{
}
