#include "app/fontsearch.h"

#include <QFontDatabase>
#include <QStringList>

FontSearch::FontSearch()
    : m_search(std::async(std::launch::async, [go = m_go.get_future()] {
        go.wait();
        QFontDatabase::families();
    }))
{
}
