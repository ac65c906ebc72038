#pragma once

#include "view/widgets/resultbanner.h"

#include <QMap>
#include <QWidget>

class QLabel;

// What a screen has to say. Any of it may be empty.
struct Messages
{
    Result result;
    // These two are shown only while there is nothing else to say.
    QString prompt;
    QString tip;
    QString coach;
    QString notice;
};

// The result and the sentences beside the board. Each kind has a place of its own, so that none can
// hide another; when there is much to say, the letters get smaller.
class MessageArea : public QWidget
{
    Q_OBJECT

public:
    // From top to bottom. The first two give way to any other.
    enum Kind { Prompt, Tip, Coach, Notice, Refusal, Warning };

    explicit MessageArea(QWidget *parent = nullptr);

    ResultBanner &banner() const { return *m_banner; }
    void setMessages(const Messages &messages, const QString &feedback,
                     const QStringList &warnings);
    // With the smallest letters that are still easy to read.
    int minimumHeightFor(int width) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    bool hasResult() const { return m_banner->result().kind != Result::None; }
    QFont fontOf(Kind kind, int size) const;
    int heightOf(Kind kind, int size, int width) const;
    int totalHeight(int size, int width) const;
    bool fits(int size) const;
    void arrange();

    ResultBanner *m_banner;
    QMap<Kind, QLabel *> m_labels;
    QMap<Kind, QString> m_texts; // without the empty ones
};
