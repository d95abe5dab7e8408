#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(address_invalid, "address-invalid", error, TR("{address} is not an IP address."),
               TR("Give 127.0.0.1 for this machine alone, 0.0.0.0 for all its networks, or its address in one."));
FETTLE_FINDING(port_unavailable, "port-unavailable", error, TR("Port {port} of {address} cannot be opened: {reason}."),
               TR("Choose another port, or port 0 for any free one. The address must be one of this machine's."));
FETTLE_FINDING(server_token_needed, "server-token-needed", error,
               TR("Other machines can reach {address}, so the server needs a token."),
               TR("Put a long random text in FETTLE_SERVE_TOKEN, or in a file for --token-file."));
FETTLE_FINDING(server_token_invalid, "server-token-invalid", error,
               TR("The server's token is empty, or has characters that cannot be sent in a header."),
               TR("Use one line of ASCII letters, digits and signs, without spaces or percent signs."));
FETTLE_FINDING(worker_restarted, "worker-restarted", warning,
               TR("The model's worker failed, and is started again: {detail}"),
               TR("Nothing is lost unless it keeps happening. Then check the free memory and the model's files."));
FETTLE_FINDING(
    served_model_replaced, "served-model-replaced", error,
    TR("The weights in {path} have changed since the server started, and may not fit its labels or tokenizer."),
    TR("Start the server again."));

// What a client is told.

FETTLE_FINDING(server_token_wrong, "server-token-wrong", error, TR("The request lacks this server's token."),
               TR("Send the header \"Authorization: Bearer TOKEN\"."));
FETTLE_FINDING(
    origin_refused, "origin-refused", error,
    TR("The request's header {header} names {name}, so it may come from a foreign web page."),
    TR("Call the server as localhost, from a program or from its own page. Behind a proxy, give it a token."));
FETTLE_FINDING(route_unknown, "route-unknown", error, TR("There is no route {path} for a model of this kind."),
               TR("Use one of these: {routes}."));
FETTLE_FINDING(method_wrong, "method-wrong", error, TR("{path} does not take the method {method}."),
               TR("Use {allowed}."));
FETTLE_FINDING(http_invalid, "http-invalid", error,
               TR("The request is not valid HTTP, its headers are too long, or it did not arrive in time."),
               TR("Send valid HTTP/1.1 with short headers, and without long pauses."));
FETTLE_FINDING(body_too_large, "body-too-large", error, TR("The request is larger than the limit of {limit} bytes."),
               TR("Split it, or start the server with a higher --max-body-bytes."));
FETTLE_FINDING(fields_too_many, "fields-too-many", error, TR("The request's JSON has more than {limit} fields."),
               TR("Split it, or leave out what the model does not read."));
FETTLE_FINDING(inputs_too_many, "inputs-too-many", error,
               TR("The request asks for {count} answers, and the limit is {limit}."),
               TR("Split it, or start the server with a higher --max-client-batch-size."));
FETTLE_FINDING(input_too_long, "input-too-long", error,
               TR("Input {index} has more than the {limit} tokens that the model reads."),
               TR("Shorten it, or set \"truncate\" to true."));
FETTLE_FINDING(server_busy, "server-busy", error, TR("The server is at its limit of {limit} requests under way."),
               TR("Try again in a moment, or start the server with a higher --max-concurrent-requests."));
FETTLE_FINDING(parameter_invalid, "parameter-invalid", error, TR("{name} must be {expected}."),
               TR("Change the request, and send it again."));
FETTLE_FINDING(parameter_unsupported, "parameter-unsupported", error,
               TR("This route cannot do what \"{name}\" asks for with this model."),
               TR("Check the spelling, or leave it out."));
FETTLE_FINDING(inputs_not_pairs, "inputs-not-pairs", error,
               TR("The model reads pairs of texts, and input {index} is a single text."),
               TR("Send a pair as [\"a\", \"b\"], and several as [[\"a\", \"b\"], [\"c\", \"d\"]]."));
FETTLE_FINDING(inputs_not_single, "inputs-not-single", error,
               TR("The model reads single texts, and input {index} is a pair."),
               TR("Send a text as \"a\", and several as [\"a\", \"b\"]."));
FETTLE_FINDING(model_failed, "model-failed", error, TR("The model could not answer this request: {detail}"),
               TR("Try a smaller request. The server's own output may say more."));
FETTLE_FINDING(model_unavailable, "model-unavailable", error,
               TR("The model's worker has failed, and the model is not loaded again yet."),
               TR("Try again in a moment. The server's own output names the cause."));

}  // namespace fettle::findings
