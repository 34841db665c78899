# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class RecaptchaenterpriseProjectsAssessmentsAnnotateRequestPhoneauthenticationevent(TypedDict):
    eventTime: NotRequired[str]
    phoneNumber: NotRequired[str]

class RecaptchaenterpriseProjectsAssessmentsAnnotateRequestTransactionevent(TypedDict):
    eventTime: NotRequired[str]
    eventType: NotRequired[str]
    reason: NotRequired[str]
    value: NotRequired[float]

class RecaptchaenterpriseProjectsAssessmentsAnnotateRequest(TypedDict):
    accountId: NotRequired[str]
    annotation: NotRequired[str]
    hashedAccountId: NotRequired[str]
    phoneAuthenticationEvent: NotRequired[RecaptchaenterpriseProjectsAssessmentsAnnotateRequestPhoneauthenticationevent]
    reasons: NotRequired[list[str]]
    transactionEvent: NotRequired[RecaptchaenterpriseProjectsAssessmentsAnnotateRequestTransactionevent]
    projectsId: str
    assessmentsId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestAccountdefenderassessment(TypedDict):
    accountTakeoverVerdict: NotRequired[Any]
    labels: NotRequired[list[str]]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestAccountverification(TypedDict):
    endpoints: NotRequired[list[Any]]
    languageCode: NotRequired[str]
    latestVerificationResult: NotRequired[str]
    username: NotRequired[str]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestAssessmentenvironment(TypedDict):
    client: NotRequired[str]
    version: NotRequired[str]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestEvent(TypedDict):
    expectedAction: NotRequired[str]
    express: NotRequired[bool]
    firewallPolicyEvaluation: NotRequired[bool]
    fraudPrevention: NotRequired[str]
    hashedAccountId: NotRequired[str]
    headers: NotRequired[list[str]]
    ja3: NotRequired[str]
    ja4: NotRequired[str]
    requestedUri: NotRequired[str]
    siteKey: NotRequired[str]
    token: NotRequired[str]
    transactionData: NotRequired[Any]
    userAgent: NotRequired[str]
    userInfo: NotRequired[Any]
    userIpAddress: NotRequired[str]
    wafTokenAssessment: NotRequired[bool]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestFirewallpolicyassessment(TypedDict):
    error: NotRequired[Any]
    firewallPolicy: NotRequired[Any]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestFraudpreventionassessment(TypedDict):
    behavioralTrustVerdict: NotRequired[Any]
    cardTestingVerdict: NotRequired[Any]
    riskReasons: NotRequired[list[Any]]
    stolenInstrumentVerdict: NotRequired[Any]
    transactionRisk: NotRequired[float]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestFraudsignals(TypedDict):
    cardSignals: NotRequired[Any]
    userSignals: NotRequired[Any]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestPhonefraudassessment(TypedDict):
    smsTollFraudVerdict: NotRequired[Any]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestPolicyevaluation(TypedDict):
    challengeRuleEvaluation: NotRequired[Any]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestPrivatepasswordleakverification(TypedDict):
    encryptedLeakMatchPrefixes: NotRequired[list[str]]
    encryptedUserCredentialsHash: NotRequired[str]
    lookupHashPrefix: NotRequired[str]
    reencryptedUserCredentialsHash: NotRequired[str]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestRiskanalysis(TypedDict):
    challenge: NotRequired[str]
    detectedBots: NotRequired[list[Any]]
    extendedVerdictReasons: NotRequired[list[str]]
    lastChallengeType: NotRequired[str]
    reasons: NotRequired[list[str]]
    score: NotRequired[float]
    verifiedBots: NotRequired[list[Any]]

class RecaptchaenterpriseProjectsAssessmentsCreateRequestTokenproperties(TypedDict):
    action: NotRequired[str]
    androidPackageName: NotRequired[str]
    clientProperties: NotRequired[Any]
    clientSignalsFailed: NotRequired[bool]
    createTime: NotRequired[str]
    hostname: NotRequired[str]
    invalidReason: NotRequired[str]
    iosBundleId: NotRequired[str]
    valid: NotRequired[bool]

class RecaptchaenterpriseProjectsAssessmentsCreateRequest(TypedDict):
    accountDefenderAssessment: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestAccountdefenderassessment]
    accountVerification: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestAccountverification]
    assessmentEnvironment: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestAssessmentenvironment]
    event: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestEvent]
    firewallPolicyAssessment: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestFirewallpolicyassessment]
    fraudPreventionAssessment: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestFraudpreventionassessment]
    fraudSignals: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestFraudsignals]
    name: NotRequired[str]
    phoneFraudAssessment: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestPhonefraudassessment]
    policyEvaluation: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestPolicyevaluation]
    privatePasswordLeakVerification: NotRequired[
        RecaptchaenterpriseProjectsAssessmentsCreateRequestPrivatepasswordleakverification
    ]
    riskAnalysis: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestRiskanalysis]
    tokenProperties: NotRequired[RecaptchaenterpriseProjectsAssessmentsCreateRequestTokenproperties]
    projectsId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class GoogleCloudRecaptchaenterpriseV1Assessment(TypedDict, total=False):
    accountDefenderAssessment: GoogleCloudRecaptchaenterpriseV1AccountDefenderAssessment | AnyDoc | None
    accountVerification: GoogleCloudRecaptchaenterpriseV1AccountVerificationInfo | AnyDoc | None
    assessmentEnvironment: GoogleCloudRecaptchaenterpriseV1AssessmentEnvironment | AnyDoc | None
    event: GoogleCloudRecaptchaenterpriseV1Event | AnyDoc | None
    firewallPolicyAssessment: GoogleCloudRecaptchaenterpriseV1FirewallPolicyAssessment | AnyDoc | None
    fraudPreventionAssessment: GoogleCloudRecaptchaenterpriseV1FraudPreventionAssessment | AnyDoc | None
    fraudSignals: GoogleCloudRecaptchaenterpriseV1FraudSignals | AnyDoc | None
    name: str | None
    phoneFraudAssessment: GoogleCloudRecaptchaenterpriseV1PhoneFraudAssessment | AnyDoc | None
    policyEvaluation: GoogleCloudRecaptchaenterpriseV1PolicyEvaluation | AnyDoc | None
    privatePasswordLeakVerification: GoogleCloudRecaptchaenterpriseV1PrivatePasswordLeakVerification | AnyDoc | None
    riskAnalysis: GoogleCloudRecaptchaenterpriseV1RiskAnalysis | AnyDoc | None
    tokenProperties: GoogleCloudRecaptchaenterpriseV1TokenProperties | AnyDoc | None

class GoogleCloudRecaptchaenterpriseV1AccountDefenderAssessment(TypedDict, total=False):
    accountTakeoverVerdict: Any
    labels: Sequence[str] | None

class GoogleCloudRecaptchaenterpriseV1AccountVerificationInfo(TypedDict, total=False):
    endpoints: Sequence[Any] | None
    languageCode: str | None
    latestVerificationResult: str | None
    username: str | None

class GoogleCloudRecaptchaenterpriseV1AssessmentEnvironment(TypedDict, total=False):
    client: str | None
    version: str | None

class GoogleCloudRecaptchaenterpriseV1Event(TypedDict, total=False):
    expectedAction: str | None
    express: bool | None
    firewallPolicyEvaluation: bool | None
    fraudPrevention: str | None
    hashedAccountId: str | None
    headers: Sequence[str] | None
    ja3: str | None
    ja4: str | None
    requestedUri: str | None
    siteKey: str | None
    token: str | None
    transactionData: Any
    userAgent: str | None
    userInfo: Any
    userIpAddress: str | None
    wafTokenAssessment: bool | None

class GoogleCloudRecaptchaenterpriseV1FirewallPolicyAssessment(TypedDict, total=False):
    error: Any
    firewallPolicy: Any

class GoogleCloudRecaptchaenterpriseV1FraudPreventionAssessment(TypedDict, total=False):
    behavioralTrustVerdict: Any
    cardTestingVerdict: Any
    riskReasons: Sequence[Any] | None
    stolenInstrumentVerdict: Any
    transactionRisk: float | None

class GoogleCloudRecaptchaenterpriseV1FraudSignals(TypedDict, total=False):
    cardSignals: Any
    userSignals: Any

class GoogleCloudRecaptchaenterpriseV1PhoneFraudAssessment(TypedDict, total=False):
    smsTollFraudVerdict: Any

class GoogleCloudRecaptchaenterpriseV1PolicyEvaluation(TypedDict, total=False):
    challengeRuleEvaluation: Any

class GoogleCloudRecaptchaenterpriseV1PrivatePasswordLeakVerification(TypedDict, total=False):
    encryptedLeakMatchPrefixes: Sequence[str] | None
    encryptedUserCredentialsHash: str | None
    lookupHashPrefix: str | None
    reencryptedUserCredentialsHash: str | None

class GoogleCloudRecaptchaenterpriseV1RiskAnalysis(TypedDict, total=False):
    challenge: str | None
    detectedBots: Sequence[Any] | None
    extendedVerdictReasons: Sequence[str] | None
    lastChallengeType: str | None
    reasons: Sequence[str] | None
    score: float | None
    verifiedBots: Sequence[Any] | None

class GoogleCloudRecaptchaenterpriseV1TokenProperties(TypedDict, total=False):
    action: str | None
    androidPackageName: str | None
    clientProperties: Any
    clientSignalsFailed: bool | None
    createTime: str | None
    hostname: str | None
    invalidReason: str | None
    iosBundleId: str | None
    valid: bool | None

type RecaptchaenterpriseProjectsAssessmentsAnnotateResponse = Any
type RecaptchaenterpriseProjectsAssessmentsCreateResponse = GoogleCloudRecaptchaenterpriseV1Assessment

recaptchaenterprise_projects_assessments_annotate: Op[RecaptchaenterpriseProjectsAssessmentsAnnotateRequest]
recaptchaenterprise_projects_assessments_create: Op[RecaptchaenterpriseProjectsAssessmentsCreateRequest]
