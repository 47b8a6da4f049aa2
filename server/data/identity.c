#include "server/data/identity.h"

#include <sodium.h>

enum { VERSION = 1 };

static bool make(const DataFolder *folder, KeyPair *identity, Problem *problem)
{
    *identity = key_pair_new();
    char public_key[KEY_TEXT_SIZE], secret_key[KEY_TEXT_SIZE];
    key_to_text(identity->public_key, public_key);
    key_to_text(identity->secret_key, secret_key);
    json_t *json = json_pack("{si ss ss}", "version", VERSION, "public_key", public_key,
                             "secret_key", secret_key);
    bool saved = data_folder_write(folder, IDENTITY_NAME, json, problem);
    json_decref(json);
    return saved;
}

bool identity_read(const DataFolder *folder, KeyPair *identity, Problem *problem)
{
    *identity = (KeyPair){0};
    json_t *json;
    if (!data_folder_read(folder, IDENTITY_NAME, VERSION, &json, problem))
        return false;
    if (!json)
        return true;

    /* The public key is there for people to copy. It follows from the secret one. */
    const char *text = json_string_value(json_object_get(json, "secret_key"));
    uint8_t secret_key[KEY_BYTES];
    bool valid = text && key_from_text(text, secret_key);
    json_decref(json);
    if (!valid)
        return problem_set(problem,
                           "%s has no \"secret_key\" of 64 hexadecimal digits; restore it, or move "
                           "it away for a new key, which players must then pin again",
                           data_folder_path_of(folder, IDENTITY_NAME).text);
    *identity = key_pair_from_secret(secret_key);
    return true;
}

bool identity_load(const DataFolder *folder, KeyPair *identity, Problem *problem)
{
    return identity_read(folder, identity, problem) &&
           (!sodium_is_zero(identity->secret_key, KEY_BYTES) || make(folder, identity, problem));
}
