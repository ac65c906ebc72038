#include "view/widgets/messagearea.h"

#include <QEvent>
#include <QFontInfo>
#include <QLabel>

#include <algorithm>

MessageArea::MessageArea(QWidget *parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (const char *name : {"resultLabel", "refusalLabel", "warningLabel", "coachLabel"}) {
        auto *label = new QLabel(this);
        label->setObjectName(QLatin1String(name));
        label->setTextFormat(Qt::PlainText); // a message may quote a path or a typed character
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->hide();
        m_labels << label;
    }
}

void MessageArea::post(Kind kind, const Message &message)
{
    clear(kind);
    m_messages.emplace_back(kind, message);
    refresh();
    emit posted(text());
}

void MessageArea::underlay(Kind kind, const Message &message)
{
    clear(kind);
    m_messages.emplace(m_messages.begin(), kind, message);
    refresh();
}

void MessageArea::clear(Kind kind)
{
    std::erase_if(m_messages, [kind](const auto &entry) { return entry.first == kind; });
    m_labels.at(kind)->clear();
    m_labels.at(kind)->hide();
    refresh();
}

void MessageArea::refresh()
{
    for (const auto &[kind, message] : m_messages) {
        QLabel *label = m_labels.at(kind);
        label->setText(message());
        fit(*label);
        label->setVisible(kind == m_messages.back().first);
    }
}

QString MessageArea::text() const
{
    return m_messages.empty() ? QString() : m_labels.at(m_messages.back().first)->text();
}

void MessageArea::fit(QLabel &label) const
{
    label.setGeometry(rect());
    QFont letters = font();
    const int usual = QFontInfo(letters).pixelSize();
    for (int size = std::clamp(width() / 50, usual * 5 / 4, usual * 2); size >= 8; --size) {
        letters.setPixelSize(size);
        const QRect needed =
            QFontMetrics(letters).boundingRect(rect(), Qt::TextWordWrap, label.text());
        if (needed.width() <= width() && needed.height() <= height())
            break;
    }
    label.setFont(letters);
}

QSize MessageArea::sizeHint() const
{
    return {300, fontMetrics().height() * 9 / 2};
}

void MessageArea::resizeEvent(QResizeEvent *)
{
    refresh();
}

void MessageArea::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange)
        refresh();
    QWidget::changeEvent(event);
}
