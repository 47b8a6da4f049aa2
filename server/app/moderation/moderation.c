#include "server/app/moderation/moderation.h"

#include "common/base/clock.h"
#include "common/base/text.h"
#include "server/data/json_fields.h"

#include <stdlib.h>
#include <string.h>

/* A range that is wider than this is more likely a slip than a plan. */
enum { WIDEST_V4_BITS = 8, WIDEST_V6_BITS = 24 };

/* A past tense is also the key of the answer. */
static const struct ListWords {
    const char *add, *added, *remove, *removed, *state;
} list_words[ACCESS_KINDS] = {
    [ACCESS_BANS] = {"ban", "banned", "unban", "unbanned", "banned"},
    [ACCESS_MUTES] = {"mute", "muted", "unmute", "unmuted", "muted"},
    [ACCESS_ALLOWED] = {"allow", "allowed", "disallow", "disallowed", "allowed"},
    [ACCESS_MODERATORS] = {"promote", "promoted", "demote", "demoted", "a moderator"},
};

bool moderation_open(Moderation *moderation, const DataFolder *folder, size_t most_members,
                     Problem *problem)
{
    *moderation = (Moderation){
        .folder = folder, .most_members = most_members, .lock = PTHREAD_MUTEX_INITIALIZER};
    return access_files_load(moderation->files, folder, problem);
}

void moderation_close(Moderation *moderation)
{
    access_files_destroy(moderation->files);
}

void moderation_install(const Moderation *moderation, Server *server)
{
    for (AccessKind kind = 0; kind < ACCESS_KINDS; kind++)
        admin_set_access(server, kind, access_file_compile(&moderation->files[kind]));
}

/* What the main thread does for one order. It kicks first, so that the words are the kick's. */
typedef struct Enforcement {
    const json_t *kicked; /* an array of members, or NULL */
    const char *words;
    AccessKind kind;
    AccessList list;
    const Subject *subjects; /* whom the change is about */
    size_t subject_count;
    bool has_list;
} Enforcement;

static void enforce(ServerHost *host, void *context)
{
    const Enforcement *enforcement = context;
    for (size_t i = 0; i < json_array_size(enforcement->kicked); i++) {
        const json_t *id = json_object_get(json_array_get(enforcement->kicked, i), "id");
        admin_kick(host->server, (uint32_t)json_integer_value(id), enforcement->words, clock_now());
    }
    if (enforcement->has_list)
        admin_set_access(host->server, enforcement->kind, enforcement->list);
    for (size_t i = 0; i < enforcement->subject_count; i++)
        admin_enforce(host->server, enforcement->kind, &enforcement->subjects[i], clock_now());
}

static bool apply(Moderation *moderation, Enforcement enforcement, Denial *denial)
{
    if (enforcement.has_list)
        enforcement.list = access_file_compile(&moderation->files[enforcement.kind]);
    if (main_thread_call(moderation->main_thread, enforce, &enforcement))
        return true;
    free(enforcement.list.entries);
    return DENY_FOR_NO_ANSWER(denial);
}

bool moderation_reread(Moderation *moderation, Problem *problem)
{
    AccessFile files[ACCESS_KINDS];
    if (!access_files_load(files, moderation->folder, problem))
        return false;
    access_files_destroy(moderation->files);
    memcpy(moderation->files, files, sizeof files);
    const Subject everyone[] = {{.has_range = true, .range.first = IP_V4_ANY}, {.has_range = true}};
    Denial denial = {0};
    for (AccessKind kind = 0; kind < ACCESS_KINDS; kind++) {
        size_t count = kind == ACCESS_BANS || kind == ACCESS_MODERATORS ? COUNT_OF(everyone) : 0;
        apply(moderation,
              (Enforcement){
                  .kind = kind, .subjects = everyone, .subject_count = count, .has_list = true},
              &denial);
    }
    *problem = denial.problem;
    return !denial.status;
}

json_t *moderation_list(Moderation *moderation, AccessKind kind)
{
    pthread_mutex_lock(&moderation->lock);
    json_t *entries = access_file_entries(&moderation->files[kind], clock_calendar());
    json_t *copy = json_deep_copy(entries);
    json_decref(entries);
    pthread_mutex_unlock(&moderation->lock);
    return copy;
}

/* One order, while it is being carried out. */
typedef struct OrderRun {
    Moderation *moderation;
    const ModerationOrder *order;
    AccessKind kind;
    Roster roster;
    FoundTarget found;
    json_t *replaced; /* the entry that the subject had before; or NULL */
    Denial *denial;
} OrderRun;

static json_t *run_order(OrderRun run, json_t *(*step)(OrderRun *run))
{
    Moderation *moderation = run.moderation;
    pthread_mutex_lock(&moderation->lock);
    json_t *answer = NULL;
    if (roster_take(&run.roster, moderation->main_thread, moderation->most_members))
        answer = step(&run);
    else
        DENY_FOR_NO_ANSWER(run.denial);
    json_decref(run.replaced);
    roster_destroy(&run.roster);
    pthread_mutex_unlock(&moderation->lock);
    return answer;
}

static const char *clean_field(const json_t *entry, const char *key)
{
    const char *text = field_text(entry, key);
    return text_fault(text) ? "" : text;
}

/* The entry may be NULL. */
static void audit(const OrderRun *run, const char *action, const char *past_tense,
                  const json_t *entry, int64_t expires)
{
    const MemberInfo *member = run->found.member;
    char address[ADDRESS_TEXT_SIZE] = "";
    if (member)
        ip_format(member->person.ip, address);
    audit_note(
        run->moderation->folder,
        &(AuditEvent){action, past_tense, run->order->giver,
                      .player = member ? member->name : clean_field(entry, "name"),
                      .identity = member ? member->person.identity : clean_field(entry, "identity"),
                      .address = member ? address : clean_field(entry, "address"),
                      .room = member ? member->room : NULL, .reason = run->order->reason,
                      .expires = expires});
}

static json_t *members_covered(const OrderRun *run)
{
    json_t *members = json_array();
    ROSTER_EACH (member, &run->roster)
        if (member->presence != PRESENCE_GONE &&
            subject_covers(&run->found.subject, &member->person))
            json_array_append_new(members, roster_member_json(&run->roster, member));
    return members;
}

/* An entry for an address or an identity is named after whoever was last seen with it. */
static const MemberInfo *member_meant(const OrderRun *run)
{
    ROSTER_EACH (member, &run->roster)
        if (!run->found.member && subject_covers(&run->found.subject, &member->person))
            return member;
    return run->found.member;
}

static bool has_bystanders(const OrderRun *run)
{
    const MemberInfo *meant = member_meant(run);
    ROSTER_EACH (other, &run->roster)
        if (meant && other->presence != PRESENCE_GONE &&
            scope_hits_bystander(&run->found.subject, meant, other))
            return true;
    return false;
}

static bool check_reach(const OrderRun *run)
{
    const Subject *subject = &run->found.subject;
    if (run->order->force || !subject->has_range)
        return true;
    char address[ADDRESS_TEXT_SIZE];
    ip_range_format(subject->range, address);
    if (subject->range.prefix_bits <
        (ip_is_v4(subject->range.first) ? WIDEST_V4_BITS : WIDEST_V6_BITS)) {
        run->denial->details = json_pack("{so}", "players", members_covered(run));
        return DENY(run->denial, STATUS_CONFLICT,
                    "%s is a large part of the internet: check it, or force it", address);
    }
    if (run->kind == ACCESS_ALLOWED || !has_bystanders(run))
        return true;
    json_t *members = members_covered(run);
    run->denial->details = json_pack("{so}", "players", members);
    size_t count = json_array_size(members) +
                   (run->found.member && run->found.member->presence == PRESENCE_GONE);
    return DENY(run->denial, STATUS_CONFLICT,
                "%zu players share %s, which may be a router or Docker's proxy, and all would be "
                "%s: %s, or force it",
                count, address, list_words[run->kind].added,
                run->found.member && !subject->only_name[0] ? "do it by name" : "kick the one");
}

static bool choose_subject(OrderRun *run, Severity severity)
{
    const ModerationOrder *order = run->order;
    const MemberInfo *member = run->found.member;
    Subject *subject = &run->found.subject;
    bool needs_identity = order->scope == SCOPE_IDENTITY || run->kind == ACCESS_MODERATORS;
    if (needs_identity && !(member ? member->person.identity : subject->identity)[0])
        return DENY(run->denial, STATUS_BAD_REQUEST, "that takes an identity, and %s has none",
                    member ? "this player's program" : "an address");
    if (!member && order->scope != SCOPE_AUTOMATIC &&
        order->scope != (subject->has_range ? SCOPE_ADDRESS : SCOPE_IDENTITY))
        return DENY(run->denial, STATUS_BAD_REQUEST, "to go by %s, give a player",
                    scope_names[order->scope]);
    if (member)
        *subject = scope_choose(&run->roster, member, order->scope, severity, order->force);
    /* A moderator cannot force it, and so takes the narrower way. */
    if (member && order->giver.member && has_bystanders(run))
        *subject = scope_choose(&run->roster, member, SCOPE_AUTOMATIC, SEVERITY_MILD, false);
    return check_reach(run);
}

/* The room would be told of a time that is not the one in force. */
static bool check_lengthens(const OrderRun *run, int64_t expires, int64_t moment)
{
    AccessList list = access_file_compile(&run->moderation->files[run->kind]);
    const AccessEntry *longest = access_list_find(&list, &run->found.member->person, moment);
    bool lengthens = !longest || !access_entry_lasts_to(longest, expires);
    if (!lengthens) {
        DENY(run->denial, STATUS_CONFLICT, "That player is already %s for %s.",
             list_words[run->kind].added,
             longest->expires ? duration_format(longest->expires - moment).text : "good");
        run->denial->suits_moderator = true;
    }
    free(list.entries);
    return lengthens;
}

/* Gives the entry, or NULL. */
static json_t *save_entry(OrderRun *run, Severity severity, bool only_lengthens)
{
    if (!choose_subject(run, severity))
        return NULL;
    const ModerationOrder *order = run->order;
    const MemberInfo *meant = member_meant(run), *giver = order->giver.member;
    bool is_wide = run->found.subject.has_range && !ip_range_is_single(run->found.subject.range);
    int64_t moment = clock_calendar();
    AccessChange change = {
        .entry = {run->found.subject, order->seconds ? moment + order->seconds : 0},
        .name = meant && !is_wide ? meant->name : "",
        .by = giver ? giver->name : "",
        .only_lengthens = only_lengthens || giver,
    };
    text_copy(change.entry.reason, sizeof change.entry.reason, order->reason);
    if (giver && !check_lengthens(run, change.entry.expires, moment))
        return NULL;
    AccessFile *file = &run->moderation->files[run->kind];
    run->replaced = json_deep_copy(access_file_find(file, &run->found.subject, moment));
    run->denial->status = STATUS_FAILED;
    return access_file_add(file, &change, moment, &run->denial->problem);
}

static const char *subject_text(const json_t *entry)
{
    return clean_field(entry, clean_field(entry, "address")[0] ? "address" : "identity");
}

static json_t *add(OrderRun *run)
{
    static const Severity severities[ACCESS_KINDS] = {
        [ACCESS_BANS] = SEVERITY_BAN, [ACCESS_MUTES] = SEVERITY_MILD};
    if (!target_find(&run->order->target, &run->roster, &run->found, run->denial))
        return NULL;
    json_t *entry = save_entry(run, severities[run->kind], false);
    if (!entry)
        return NULL;
    const struct ListWords *words = &list_words[run->kind];
    audit(run, words->add, words->added, entry, access_entry_from_json(entry).expires);
    Enforcement enforcement = {
        .kind = run->kind, .subjects = &run->found.subject, .subject_count = 1, .has_list = true};
    if (!apply(run->moderation, enforcement, run->denial))
        return NULL;
    return json_pack("{ss so sb so sO*}", words->added, subject_text(entry), "players",
                     members_covered(run), "saved", run->moderation->folder->path[0], "entry",
                     json_deep_copy(entry), "replaced", run->replaced);
}

static bool find_member(OrderRun *run)
{
    Target target = run->order->target;
    if (!target_find(&target, &run->roster, &run->found, run->denial))
        return false;
    if (!run->found.member && run->found.subject.identity[0])
        run->found.member = member_meant(run);
    if (!run->found.member)
        return DENY(run->denial, STATUS_NOT_FOUND,
                    "no player has that id, name or identity: list the players");
    return run->found.member->presence != PRESENCE_GONE || run->order->seconds ||
           DENY(run->denial, STATUS_NOT_FOUND,
                "that player has left: ban them, or give the kick a time");
}

/* An identity stands for every window that has it, and an id or a name for only one. */
static bool is_kicked(const FoundTarget *found, const MemberInfo *member)
{
    return member == found->member ||
           (member->presence != PRESENCE_GONE && subject_covers(&found->subject, &member->person));
}

static json_t *kick(OrderRun *run)
{
    const ModerationOrder *order = run->order;
    if (!find_member(run))
        return NULL;
    const FoundTarget named = run->found;
    json_t *entry = order->seconds ? save_entry(run, SEVERITY_MILD, true) : NULL;
    if (order->seconds && !entry)
        return NULL;
    Problem absence = {""}, words;
    if (order->seconds)
        problem_set(&absence, " for %s", duration_format(order->seconds).text);
    problem_set(&words, "%s removed you from the game%s.%s%s",
                order->giver.member ? "A moderator" : "The host", absence.text,
                order->reason[0] ? " Reason: " : "", order->reason);
    json_t *kicked = json_array();
    ROSTER_EACH (member, &run->roster)
        if (is_kicked(&named, member))
            json_array_append_new(kicked, roster_member_json(&run->roster, member));
    Enforcement enforcement = {kicked,
                               words.text,
                               ACCESS_BANS,
                               .subjects = &run->found.subject,
                               .subject_count = entry != NULL,
                               .has_list = entry != NULL};
    if (!apply(run->moderation, enforcement, run->denial)) {
        json_decref(kicked);
        return NULL;
    }
    ROSTER_EACH (member, &run->roster) {
        run->found.member = member;
        if (is_kicked(&named, member))
            audit(run, "kick", "kicked", NULL, entry ? access_entry_from_json(entry).expires : 0);
    }
    return json_pack("{so so so*}", "kicked", roster_member_json(&run->roster, named.member),
                     "players", kicked, "entry", json_deep_copy(entry));
}

static json_t *lift(OrderRun *run, json_t *lifted)
{
    run->denial->status = STATUS_FAILED;
    if (!access_file_remove(&run->moderation->files[run->kind], lifted, clock_calendar(),
                            &run->denial->problem))
        return NULL;
    const struct ListWords *words = &list_words[run->kind];
    size_t count = json_array_size(lifted);
    Subject *subjects = allocate(count, sizeof *subjects);
    for (size_t i = 0; i < count; i++) {
        subjects[i] = access_entry_from_json(json_array_get(lifted, i)).subject;
        audit(run, words->remove, words->removed, json_array_get(lifted, i), 0);
    }
    Enforcement enforcement = {
        .kind = run->kind, .subjects = subjects, .subject_count = count, .has_list = true};
    bool applied = apply(run->moderation, enforcement, run->denial);
    free(subjects);
    const Target *target = &run->order->target;
    const char *shown =
        target->readings == TARGET_ADDRESS ? target->text : subject_text(json_array_get(lifted, 0));
    return applied ? json_pack("{ss so}", words->removed, shown, "entries", json_deep_copy(lifted))
                   : NULL;
}

static json_t *remove_entries(OrderRun *run)
{
    json_t *entries = access_file_entries(&run->moderation->files[run->kind], clock_calendar());
    json_t *lifted = target_find_entries(&run->order->target, &run->roster, entries,
                                         list_words[run->kind].state, run->denial);
    json_t *answer = lifted ? lift(run, lifted) : NULL;
    json_decref(lifted);
    json_decref(entries);
    return answer;
}

json_t *moderation_kick(Moderation *moderation, const ModerationOrder *order, Denial *denial)
{
    return run_order((OrderRun){moderation, order, ACCESS_BANS, .denial = denial}, kick);
}

json_t *moderation_add(Moderation *moderation, AccessKind kind, const ModerationOrder *order,
                       Denial *denial)
{
    return run_order((OrderRun){moderation, order, kind, .denial = denial}, add);
}

json_t *moderation_remove(Moderation *moderation, AccessKind kind, const ModerationOrder *order,
                          Denial *denial)
{
    return run_order((OrderRun){moderation, order, kind, .denial = denial}, remove_entries);
}
