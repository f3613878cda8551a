#include <tacenda/slack/evidence.ipp>
#include <tacenda/slack/import.ipp>
#include <tacenda/slack/replies.ipp>
